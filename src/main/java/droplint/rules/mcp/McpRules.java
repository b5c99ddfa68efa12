package droplint.rules.mcp;

import droplint.rules.Rule;
import java.util.List;

/** The rules about MCP servers and their tools. */
public final class McpRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new DescriptionTruncated(),
          new DescriptionNeedsToolSearch(),
          new InstructionsTruncated(),
          new DescriptionLimitIgnored(),
          new ToolSchemaRejected(),
          new ToolNameDropped(),
          new ConfigUnparsable(),
          new ServersKeyMissing(),
          new ConfigMisplaced(),
          new ServerInvalid(),
          new FieldIgnored(),
          new CommandMissing(),
          new VariableUnexpanded(),
          new ServerShadowed(),
          new ServerNotChecked());

  private McpRules() {}
}
