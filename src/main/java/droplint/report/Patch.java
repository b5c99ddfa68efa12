package droplint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import droplint.rules.Severity;
import droplint.workspace.Change;
import droplint.workspace.Disk;
import droplint.workspace.FileState;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Pending changes as a patch in git's format. */
public final class Patch {
  private static final int CONTEXT = 3;
  private static final String NO_FINAL_BREAK = "\n\\ No newline at end of file";

  private Patch() {}

  public static String render(Collection<Change> changes, Path root, Style style) {
    Map<Path, Change> byPath = new HashMap<>();
    for (Change change : changes) {
      byPath.put(change.path(), change);
    }
    List<String> lines = new ArrayList<>();
    for (Change change : changes) {
      Change origin =
          byPath.getOrDefault(
              Objects.requireNonNullElse(change.movedFrom(), change.path()), change);
      if (!change.after().isAbsent()) {
        addFile(
            PathText.relative(root, origin.path()),
            origin.before(),
            PathText.relative(root, change.path()),
            change.after(),
            lines);
      }
    }
    var out = new StringBuilder();
    for (String line : lines) {
      out.append(paint(defuseKeepingLayout(line), style)).append('\n');
    }
    return out.toString();
  }

  private static void addFile(
      String from, FileState before, String to, FileState after, List<String> lines) {
    if (!before.isAbsent() && !after.isAbsent() && before.kind() != after.kind()) {
      // Git writes a change of type as a removal and an addition.
      addFile(from, before, from, FileState.ABSENT, lines);
      addFile(to, FileState.ABSENT, to, after, lines);
      return;
    }
    lines.add(Style.defuse("diff --git a/" + from + " b/" + to));
    if (before.isAbsent() || after.isAbsent()) {
      lines.add(
          before.isAbsent() ? "new file mode " + mode(after) : "deleted file mode " + mode(before));
    } else if (before.executable() != after.executable()) {
      lines.addAll(List.of("old mode " + mode(before), "new mode " + mode(after)));
    }
    if (!from.equals(to)) {
      lines.addAll(List.of(Style.defuse("rename from " + from), Style.defuse("rename to " + to)));
    }
    if (!Arrays.equals(before.content(), after.content())) {
      addHunks(
          before.isAbsent() ? "/dev/null" : Style.defuse("a/" + from),
          before,
          after.isAbsent() ? "/dev/null" : Style.defuse("b/" + to),
          after,
          lines);
    }
  }

  private static void addHunks(
      String from, FileState before, String to, FileState after, List<String> lines) {
    String oldText = new String(before.content(), UTF_8);
    String newText = new String(after.content(), UTF_8);
    if (oldText.indexOf('\0') >= 0 || newText.indexOf('\0') >= 0) {
      lines.add("Binary files " + from + " and " + to + " differ");
      return;
    }
    List<String> oldLines = linesOf(Secrets.masked(oldText));
    var patch = DiffUtils.diff(oldLines, linesOf(Secrets.masked(newText)));
    if (patch.getDeltas().isEmpty()) {
      lines.add("Values that may be secret differ in " + to);
    }
    for (String line : UnifiedDiffUtils.generateUnifiedDiff(from, to, oldLines, patch, CONTEXT)) {
      lines.addAll(
          List.of(
              line.replaceFirst("^@@ -1,0 ", "@@ -0,0 ")
                  .replaceFirst("^(@@ -\\S+) \\+1,0 @@", "$1 +0,0 @@")
                  .split("\n", -1)));
    }
  }

  private static List<String> linesOf(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    String last = lines.remove(lines.size() - 1);
    if (!last.isEmpty()) {
      lines.add(last + NO_FINAL_BREAK);
    }
    return lines;
  }

  private static String mode(FileState state) {
    return state.kind() == Disk.Kind.LINK ? "120000" : state.executable() ? "100755" : "100644";
  }

  /** Tabs and a final CR must stay as they are for the patch to apply. */
  private static String defuseKeepingLayout(String line) {
    boolean endsInCr = line.endsWith("\r");
    List<String> parts = new ArrayList<>();
    for (String part : line.substring(0, line.length() - (endsInCr ? 1 : 0)).split("\t", -1)) {
      parts.add(Style.defuse(part));
    }
    String safe = String.join("\t", parts) + (endsInCr ? "\r" : "");
    return safe.stripLeading().startsWith("::") ? safe.replaceFirst("::", ":\\\\:") : safe;
  }

  private static String paint(String line, Style style) {
    if (line.startsWith("diff ") || line.startsWith("--- ") || line.startsWith("+++ ")) {
      return style.bold(line);
    }
    return line.startsWith("+")
        ? style.good(line)
        : line.startsWith("-") ? style.of(Severity.ERROR, line) : line;
  }
}
