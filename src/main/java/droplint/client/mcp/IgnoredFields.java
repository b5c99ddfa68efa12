package droplint.client.mcp;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import java.nio.file.Path;

/** Finds the fields of a running server that ask for something that does not happen. */
final class IgnoredFields {
  private IgnoredFields() {}

  static void check(Launch launch, Settings settings, McpServer server, Ledger ledger) {
    for (Node.Entry field : server.config().effectiveEntries()) {
      Node value = field.value();
      boolean ignored =
          switch (field.key()) {
            case "disabled" -> value instanceof Node.Bool off && off.value();
            case "enabled" -> value instanceof Node.Bool on && !on.value();
            case "cwd" ->
                server.isStdio()
                    && value instanceof Node.Text folder
                    && !isStartFolder(
                        launch, new Expansion(launch, settings, server), server, folder);
            default -> false;
          };
      if (ignored) {
        ledger.report(new IgnoredField(server, field));
      }
    }
  }

  private static boolean isStartFolder(
      Launch launch, Expansion expansion, McpServer server, Node.Text written) {
    String folder = written.value();
    for (String variable : launch.data().names("mcp.startFolderVariables")) {
      folder = folder.replace("${" + variable + "}", ".");
    }
    // A plugin's start folder is unknown, so no absolute path names it.
    if (server.scope() != Scope.PLUGIN && folder.length() <= Expansion.LONGEST_PATH) {
      folder = expansion.apply(folder);
    }
    Path resolved = launch.workspace().resolve(launch.folder(), folder);
    return resolved != null && launch.folder().equals(launch.workspace().realPath(resolved));
  }
}
