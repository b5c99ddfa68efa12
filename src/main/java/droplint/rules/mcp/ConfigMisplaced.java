package droplint.rules.mcp;

import droplint.client.mcp.MisplacedConfig;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** Servers in a place that the client never reads. */
final class ConfigMisplaced extends Rule<MisplacedConfig> {
  ConfigMisplaced() {
    super("mcp-config-misplaced", MisplacedConfig.class);
  }

  @Override
  protected Diagnostic describe(MisplacedConfig cause, Wording words) {
    String file = words.path(cause.span().path());
    boolean one = cause.servers().size() == 1;
    return Diagnostic.warning(
            (cause.inSettings()
                    ? "Claude Code ignores `mcpServers` in a settings file such as " + file
                    : "Claude Code does not read " + file + " unless `--mcp-config` names it")
                + (one ? ", so MCP server " : ", so MCP servers ")
                + Wording.quotedList(cause.servers())
                + (one ? " does not start" : " do not start"))
        .withHelp(
            "move " + (one ? "it" : "them") + " to `mcpServers` in " + words.path(cause.home()));
  }
}
