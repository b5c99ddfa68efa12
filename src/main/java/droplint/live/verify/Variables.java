package droplint.live.verify;

import droplint.client.ClientData;
import droplint.syntax.Node;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.commons.io.FilenameUtils;

/** Sorts variables into those that the client may see and those that are withheld from it. */
final class Variables {
  /** Set in every run, so that the client does nothing but send its prompt. */
  static final Map<String, String> QUIET =
      Map.of(
          "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1",
          "CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1",
          "DISABLE_AUTOUPDATER", "1");

  private Variables() {}

  static boolean isPassed(ClientData data, String name) {
    return !QUIET.containsKey(name)
        && data.names("verify.passedVariables").stream()
            .anyMatch(pattern -> FilenameUtils.wildcardMatch(name, pattern));
  }

  /** The entries of a settings file's {@code env}. */
  static List<Node.Entry> in(Node settings) {
    return JsonFiles.entriesOf(settings.get("env"));
  }

  /** PATH without the entries through which the repository could supply a program. */
  static String searchPath(Workspace workspace) {
    var kept = new StringJoiner(":");
    for (String entry : Objects.requireNonNullElse(workspace.variable("PATH"), "").split(":", -1)) {
      Path folder = entry.startsWith("/") ? workspace.resolve(workspace.home(), entry) : null;
      Path real = folder == null ? null : workspace.realPath(folder);
      if (real != null && !isInRepository(workspace, real)) {
        kept.add(entry);
      }
    }
    // An empty PATH would mean the current folder.
    return kept.setEmptyValue("/usr/bin:/bin").toString();
  }

  /** A start in or above the home folder does not make the user's own programs foreign. */
  private static boolean isInRepository(Workspace workspace, Path folder) {
    Path root = workspace.repository().root();
    return folder.startsWith(root) && !workspace.home().startsWith(root);
  }
}
