package droplint.client.permissions;

import droplint.client.ClientData;
import droplint.client.ToolNames;
import droplint.client.permissions.RuleFault.Naming;
import droplint.syntax.Spelling;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Decides whether a well-formed rule names a tool that can exist. */
final class ToolCheck {
  private final ClientData data;
  private final Set<String> servers = new LinkedHashSet<>();

  /** Takes the names of the declared MCP servers as they are written. */
  ToolCheck(ClientData data, Set<String> declaredServers) {
    this.data = data;
    for (String server : declaredServers) {
      servers.add(ToolNames.sanitise(server));
    }
  }

  RuleFault.@Nullable ToolUnknown check(PermissionRule rule) {
    String tool = rule.tool();
    if (rule.isMcp()) {
      return checkMcp(rule);
    }
    if (ToolNames.isCurrent(data, tool) || isUsefulGlob(tool)) {
      return null;
    }
    if (ToolNames.isRetired(data, tool)) {
      return new RuleFault.ToolUnknown(rule, Naming.RETIRED, null, false);
    }
    return new RuleFault.ToolUnknown(rule, Naming.UNKNOWN, meant(tool), data.isNewerThanData());
  }

  /** Whether a name has a star, and some tool starts with what stands before it. */
  private boolean isUsefulGlob(String name) {
    int star = name.indexOf('*');
    if (star < 0) {
      return false;
    }
    String start = name.substring(0, star);
    for (String tool : ToolNames.current(data)) {
      if (tool.startsWith(start)) {
        return true;
      }
    }
    return ToolNames.MCP_PREFIX.startsWith(start);
  }

  private @Nullable String meant(String tool) {
    for (String server : servers) {
      for (String start : List.of("mcp_" + server, "mcp__" + server, server)) {
        if (tool.regionMatches(true, 0, start + "_", 0, start.length() + 1)) {
          String rest = tool.substring(start.length() + 1);
          return ToolNames.MCP_PREFIX + server + (rest.startsWith("_") ? "_" : "__") + rest;
        }
      }
    }
    int colon = tool.indexOf(':');
    String name = (colon < 0 ? tool : tool.substring(0, colon)).strip();
    return Spelling.nearest(name, ToolNames.current(data), name.length() > 4 ? 2 : 1);
  }

  private RuleFault.@Nullable ToolUnknown checkMcp(PermissionRule rule) {
    String tool = rule.tool();
    String sanitised = sanitiseAroundStars(tool.replace(".*", "*").strip());
    if (!sanitised.equals(tool)) {
      return new RuleFault.ToolUnknown(rule, Naming.MCP_NOT_SANITISED, sanitised, false);
    }
    int end = RuleSyntax.endOfMcpServer(tool);
    String server = tool.substring(ToolNames.MCP_PREFIX.length(), end);
    String rest = tool.substring(end);
    if (server.isEmpty() || rest.equals("__")) {
      String meant = server.isEmpty() ? null : ToolNames.MCP_PREFIX + server;
      return new RuleFault.ToolUnknown(rule, Naming.MCP_INCOMPLETE, meant, false);
    }
    for (String declared : servers) {
      if (declared.equalsIgnoreCase(server) && !servers.contains(server)) {
        String meant = ToolNames.MCP_PREFIX + declared + rest;
        return new RuleFault.ToolUnknown(rule, Naming.MCP_LETTER_CASE, meant, false);
      }
    }
    return null;
  }

  private static String sanitiseAroundStars(String name) {
    var joined = new StringJoiner("*");
    for (String part : name.split("\\*", -1)) {
      joined.add(ToolNames.sanitise(part));
    }
    return joined.toString();
  }
}
