package droplint.client.listing;

import droplint.client.Trigger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The second listing, of the skills that one touched file brings in. It is in name order, and has
 * the whole budget to itself.
 */
final class LateListing {
  /** No bundled skills, and no line break after the last line. */
  private static final Bundled ALONE = new Bundled(-1, List.of());

  private final List<Line> lines;
  private final int budget;
  private final Set<Line> crowded = new HashSet<>();

  /** Takes the lines that have a trigger, in the order in which they are served. */
  LateListing(List<Line> lines, int budget) {
    this.lines = lines;
    this.budget = budget;
    markCrowded(null);
    Set<Path> packages = new HashSet<>();
    for (Line line : lines) {
      Path folder = line.candidate().packageFolder();
      if (folder != null && packages.add(folder)) {
        markCrowded(folder);
      }
    }
  }

  /** Whether some file may bring so many skills that this one is left with its name. */
  boolean mayCrowdOut(Line line) {
    return crowded.contains(line);
  }

  /** Narrows a line's trigger to the files with which it keeps its text, or else loses it. */
  Trigger when(Line line, Trigger trigger, boolean keepsText) {
    return new Trigger() {
      @Override
      public String describe() {
        return trigger.describe()
            + (keepsText ? ", if there is room" : ", if other skills take the room");
      }

      @Override
      public boolean firesOn(Path file, Access access) {
        return trigger.firesOn(file, access) && bareOn(file, access).contains(line) != keepsText;
      }
    };
  }

  private Set<Line> bareOn(Path file, Trigger.Access access) {
    List<Line> brought = new ArrayList<>();
    for (Line line : lines) {
      Trigger trigger = line.candidate().trigger();
      if (trigger != null && trigger.firesOn(file, access)) {
        brought.add(line);
      }
    }
    return Allocation.of(brought, ALONE, budget).bare();
  }

  /** Supposes that a file in a package, or in none, matches the {@code paths} of every skill. */
  private void markCrowded(@Nullable Path touched) {
    List<Line> brought = new ArrayList<>();
    long used = ALONE.columns();
    for (Line line : lines) {
      Path folder = line.candidate().packageFolder();
      if (folder == null || (touched != null && touched.startsWith(folder))) {
        brought.add(line);
        used += line.bareColumns();
      }
    }
    for (Line line : brought) {
      used += line.textColumns();
      if (used > budget && !line.isNameOnly()) {
        crowded.add(line);
      }
    }
  }
}
