package droplint.rules.mcp;

import droplint.client.mcp.McpServer;
import droplint.client.mcp.UncheckedServers;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.LinkedHashSet;
import java.util.Set;

/** Servers whose tools droplint could not check. */
final class ServerNotChecked extends Rule<UncheckedServers> {
  ServerNotChecked() {
    super("mcp-server-not-checked", UncheckedServers.class);
  }

  @Override
  protected Diagnostic describe(UncheckedServers cause, Wording words) {
    Set<String> names = new LinkedHashSet<>();
    for (McpServer server : cause.servers()) {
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
