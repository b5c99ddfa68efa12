package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;

/** A permission rule that names no tool. */
final class ToolUnknownRule extends Rule<RuleFault.ToolUnknown> {
  ToolUnknownRule() {
    super("permission-tool-unknown", RuleFault.ToolUnknown.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.ToolUnknown cause, Wording words) {
    PermissionRule rule = cause.rule();
    String fault =
        switch (cause.naming()) {
          case UNKNOWN ->
              "names no tool " + (cause.mayBeNewer() ? "that droplint knows" : "of Claude Code");
          case RETIRED -> "names a tool that Claude Code no longer has";
          case MCP_NOT_SANITISED -> "has a character that MCP tool names never hold";
          case MCP_LETTER_CASE -> "spells the server in another letter case than its declaration";
          case MCP_INCOMPLETE -> "ends before the name of a server or tool";
        };
    boolean isRetired = cause.naming() == RuleFault.Naming.RETIRED;
    boolean isHarmless = cause.mayBeNewer() || (isRetired && rule.pattern() == null);
    String meant = cause.meant();
    String help = isRetired ? "remove the rule" : "use a tool's exact name, or remove the rule";
    return Diagnostic.of(
            isHarmless ? Severity.NOTE : Severity.WARNING,
            Permissions.name(rule) + " " + fault + ", so " + Permissions.result(rule))
        .withHelp(meant == null ? help : "write " + Permissions.quote(meant) + " as the name")
        .inGroup(
            words.path(rule.span().path())
                + " has permission rules for "
                + (isRetired ? "retired" : "unknown")
                + " tools");
  }
}
