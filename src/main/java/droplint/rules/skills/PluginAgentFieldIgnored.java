package droplint.rules.skills;

import droplint.client.skills.AgentFieldIgnored;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A key that the client drops from a plugin's subagent. */
final class PluginAgentFieldIgnored extends Rule<AgentFieldIgnored> {
  PluginAgentFieldIgnored() {
    super("plugin-agent-field-ignored", AgentFieldIgnored.class);
  }

  @Override
  protected Diagnostic describe(AgentFieldIgnored cause, Wording words) {
    String fault = "Claude Code ignores `" + cause.key() + "` in a plugin's subagent";
    String remedy =
        switch (cause.key()) {
          case "hooks" -> "move the hooks to the plugin's `hooks/hooks.json`";
          case "mcpServers" -> "move the servers to the plugin's `.mcp.json`";
          default -> "remove the key, and limit the subagent with `tools`";
        };
    return Diagnostic.warning(fault + ", so " + Wording.quote(cause.agent()) + " runs without it")
        .withHelp(remedy + ", or ship the subagent in `.claude/agents/`")
        .inGroup(fault);
  }
}
