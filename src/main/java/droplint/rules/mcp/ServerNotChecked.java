package droplint.rules.mcp;

import droplint.client.mcp.McpServer;
import droplint.client.mcp.UncheckedServers;
import droplint.client.mcp.Unpaired;
import droplint.client.mcp.UnpairedSnapshot;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.LinkedHashSet;
import java.util.Set;

/** Servers whose tools droplint could not check. */
final class ServerNotChecked extends Rule<Unpaired> {
  ServerNotChecked() {
    super("mcp-server-not-checked", Unpaired.class);
  }

  @Override
  protected Diagnostic describe(Unpaired cause, Wording words) {
    if (cause instanceof UnpairedSnapshot snapshot) {
      return Diagnostic.note(
              words.path(snapshot.span().path())
                  + " was not checked, since nothing here declares MCP server "
                  + Wording.quote(snapshot.server()))
          .withHelp("delete it, or add `\"standalone\": true` if you write that server")
          .inGroup("these snapshots were not checked, since nothing here declares their servers");
    }
    Set<String> names = new LinkedHashSet<>();
    for (McpServer server : ((UncheckedServers) cause).servers()) {
      names.add(server.name());
    }
    return Diagnostic.note(
            "the tools and instructions of MCP server"
                + (names.size() == 1 ? " " : "s ")
                + Wording.quotedList(names)
                + " were not checked, since `mcp-tools/` has no snapshot of them")
        .withHelp("run `lint snapshot --all`, and commit `mcp-tools/`");
  }
}
