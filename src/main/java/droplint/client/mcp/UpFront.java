package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.Origin;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Why a tool loads at start and not through tool search.
 *
 * @param setting the variable or key that decides it
 */
public record UpFront(String setting, Origin origin) {
  private static final String SWITCH = "ENABLE_TOOL_SEARCH";
  private static final String ASKED_BY_TOOL = "anthropic/alwaysLoad";

  /** What turns tool search off for a whole session, or null if it is on or left to the client. */
  static @Nullable UpFront forSession(ClientData data, Settings settings) {
    Variable search = settings.variable(SWITCH);
    String mode = search == null ? "" : search.value().strip().toLowerCase(Locale.ROOT);
    if (search != null && data.names("mcp.searchOffValues").contains(mode)) {
      return of(search);
    }
    Variable noBetas = settings.switchedOn("CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS");
    if (noBetas != null) {
      return of(noBetas);
    }
    for (Setting denied : settings.values("permissions", "deny")) {
      for (Node rule : denied.value().items()) {
        if ("ToolSearch".equals(rule.text())) {
          return new UpFront("permissions.deny", Origin.of(rule.span()));
        }
      }
    }
    Variable gateway = settings.variable("ANTHROPIC_BASE_URL");
    return mode.isEmpty() && gateway != null && isGateway(data, gateway.value())
        ? of(gateway)
        : null;
  }

  /** What makes one tool skip tool search. The server's entry has the last word. */
  static @Nullable UpFront forTool(@Nullable McpServer server, Node tool) {
    if (server != null && server.config().get("alwaysLoad") instanceof Node.Bool always) {
      return always.value() ? new UpFront("alwaysLoad", Origin.of(always.span())) : null;
    }
    return tool.get("_meta", ASKED_BY_TOOL) instanceof Node.Bool asked && asked.value()
        ? new UpFront(ASKED_BY_TOOL, Origin.of(asked.span()))
        : null;
  }

  private static boolean isGateway(ClientData data, String url) {
    if (url.isEmpty() || !data.has("mcp.searchHosts")) {
      return false;
    }
    for (String host : data.names("mcp.searchHosts")) {
      if ((url + "/").contains("//" + host + "/")) {
        return false;
      }
    }
    return true;
  }

  private static UpFront of(Variable variable) {
    return new UpFront(variable.name(), variable.origin());
  }
}
