package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.AbsoluteGlob;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code claudeMdExcludes} entries of all scopes. */
final class Excludes {
  private static final int MAX_SPELLINGS = 50_000;

  private final Launch launch;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> used = new HashSet<>();

  private record Entry(String written, Span span, AbsoluteGlob glob) {}

  Excludes(Launch launch, Settings settings) {
    this.launch = launch;
    int spellings = 0;
    for (Setting setting : settings.values("claudeMdExcludes")) {
      for (Node item : setting.value().items()) {
        String written = item.text();
        if (written != null && !written.isEmpty()) {
          var glob = new AbsoluteGlob(written);
          spellings += glob.cost();
          if (spellings > MAX_SPELLINGS) {
            launch
                .workspace()
                .giveUp(
                    item.span().path(),
                    "its `claudeMdExcludes` has more spellings than droplint's limit of 50,000");
            return;
          }
          entries.add(new Entry(written, item.span(), glob));
        }
      }
    }
  }

  /** A linked rule is known by its target's path as well; any other file only by its own. */
  boolean cover(InstructionFile file) {
    Path real = file.role() == Role.RULE ? launch.workspace().realPath(file.path()) : null;
    return file.scope() != Scope.MANAGED && (cover(file.path()) || (real != null && cover(real)));
  }

  boolean cover(Path file) {
    boolean covered = false;
    for (Entry entry : entries) {
      if (entry.glob().matches(PathText.slashed(file))) {
        used.add(entry.written());
        covered = true;
      }
    }
    return covered;
  }

  /** Call it after loading, when it is known which entries exclude something. */
  void reportMisread(Collection<InstructionFile> files, Ledger ledger) {
    for (Entry entry : entries) {
      if (!entry.glob().isUnderstood()) {
        launch
            .workspace()
            .giveUp(
                entry.span().path(),
                "a `claudeMdExcludes` entry has an intricate `!(…)` group or more spellings than droplint's limit of 10,000");
      } else if (entry.glob().isNegated() || !used.contains(entry.written())) {
        ExcludeMisread.Reason reason = faultOf(entry, files);
        if (reason != null) {
          ledger.report(new ExcludeMisread(entry.span(), entry.written(), reason));
        }
      }
    }
  }

  private ExcludeMisread.@Nullable Reason faultOf(Entry entry, Collection<InstructionFile> files) {
    String written = entry.written();
    if (entry.glob().isNegated()) {
      return ExcludeMisread.Reason.NEGATED;
    }
    if (written.startsWith("~") || written.startsWith("$")) {
      return ExcludeMisread.Reason.NOT_EXPANDED;
    }
    if (entry.glob().isRelative()) {
      return ExcludeMisread.Reason.RELATIVE;
    }
    if (startsAtProject(written)) {
      return ExcludeMisread.Reason.FROM_PROJECT;
    }
    return namesFolder(written, files) ? ExcludeMisread.Reason.FOLDER : null;
  }

  /** Whether {@code /x/…} names the project's own {@code x}. */
  private boolean startsAtProject(String written) {
    if (!written.startsWith("/")) {
      return false;
    }
    String first = written.split("/", 3)[1];
    Path inProject = launch.workspace().resolve(launch.folder(), first);
    return !first.isEmpty()
        && inProject != null
        && launch.workspace().exists(inProject)
        && !(PathText.slashed(launch.folder()) + "/").startsWith("/" + first + "/");
  }

  private static boolean namesFolder(String written, Collection<InstructionFile> files) {
    String last = written.substring(written.lastIndexOf('/') + 1);
    if (last.isEmpty() || last.matches("[\\w-]+")) {
      return true;
    }
    var subtree = new AbsoluteGlob(written + "/**/*");
    for (InstructionFile file : files) {
      if (file.isInProject() && subtree.matches(PathText.slashed(file.path()))) {
        return !last.endsWith("*");
      }
    }
    return false;
  }
}
