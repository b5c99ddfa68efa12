package droplint.rules.mcp;

import droplint.rules.Rule;
import java.util.List;

/** The rules about MCP servers and their tools. */
public final class McpRules {
  public static final List<Rule<?>> ALL = List.of();

  private McpRules() {}
}
