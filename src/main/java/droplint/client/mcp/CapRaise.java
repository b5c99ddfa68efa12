package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The setting that would let every text of a session's servers through.
 *
 * @param settings the content of {@code file}, or null if it does not exist yet
 */
public record CapRaise(String variable, int value, Path file, Node.@Nullable Mapping settings) {
  private static final int ROUNDING = 1000;

  /** Null if the release has no such variable, or no file of the project can set it. */
  static @Nullable CapRaise toFit(int length, Launch launch, Settings settings) {
    ClientData data = launch.data();
    if (!data.has("mcp.capVariable")) {
      return null;
    }
    String name = data.text("mcp.capVariable");
    Variable current = settings.variable(name);
    Scope setIn = current == null ? null : current.scope();
    if (setIn == Scope.MANAGED || (current != null && TextCaps.parse(current.value()) == 0)) {
      return null;
    }
    // The variable replaces the tool search cap too, so a small value would lower that one.
    int value = (Math.max(length, data.number("mcp.searchCap")) / ROUNDING + 1) * ROUNDING;
    for (SettingsFile file : settings.files()) {
      if (file.scope() == (setIn == Scope.LOCAL ? Scope.LOCAL : Scope.PROJECT)) {
        return new CapRaise(name, value, file.path(), file.root());
      }
    }
    Path file = launch.folder().resolve(".claude").resolve("settings.json");
    return launch.workspace().exists(file) ? null : new CapRaise(name, value, file, null);
  }
}
