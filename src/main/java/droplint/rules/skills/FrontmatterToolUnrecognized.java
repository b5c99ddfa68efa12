package droplint.rules.skills;

import droplint.client.frontmatter.ToolsUnrecognized;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;

/** Tool names in frontmatter that select no tool, or more of one than they say. */
final class FrontmatterToolUnrecognized extends Rule<ToolsUnrecognized> {
  FrontmatterToolUnrecognized() {
    super("frontmatter-tool-unrecognized", ToolsUnrecognized.class);
  }

  @Override
  protected Diagnostic describe(ToolsUnrecognized cause, Wording words) {
    String names = Wording.quotedList(cause.names()) + " in `" + cause.key() + "`";
    boolean isOne = cause.names().size() == 1;
    String suggestion = cause.suggestion();
    return switch (cause.reason()) {
      case WRONG_CASE ->
          Diagnostic.warning(
                  names
                      + (isOne ? " has" : " have")
                      + " the wrong letter case"
                      + consequence(cause))
              .withHelp(
                  "tool names are case-sensitive; write `"
                      + suggestion
                      + "`"
                      + (isOne ? "" : ", and the others likewise"))
              .withFix(
                  Phrases.fix(
                      "correct the letter case",
                      cause.rewrites(),
                      cause.key().equals("allowed-tools")))
              .inGroup("tool names in the wrong letter case select no tool");
      case UNKNOWN ->
          Diagnostic.of(
                  cause.mayBeNewer() ? Severity.NOTE : Severity.WARNING,
                  names
                      + (isOne ? " is no tool" : " are no tools")
                      + " of Claude Code"
                      + consequence(cause))
              .withHelp(
                  suggestion != null
                      ? "did you mean `" + suggestion + "`?"
                      : "name a built-in tool, `Bash(command *)` for a program, or `mcp__server__tool`")
              .inGroup(
                  cause.leavesNone()
                      ? "subagents get no tool because `tools` names none that exists"
                      : "frontmatter names tools that Claude Code does not have");
      case RETIRED ->
          Diagnostic.of(
                  cause.leavesNone() ? Severity.WARNING : Severity.NOTE,
                  names + (isOne ? " is" : " are") + " retired" + consequence(cause))
              .withHelp("name the tools that took over, such as `Edit`, `Glob`, `Read` or `Skill`")
              .inGroup(
                  cause.leavesNone()
                      ? ""
                      : "frontmatter names retired tools, which Claude Code skips");
      case SPECIFIER ->
          Diagnostic.note(
                  "a subagent ignores the parentheses of "
                      + names
                      + ", so the whole tool is "
                      + (cause.key().equals("tools") ? "available" : "removed"))
              .withHelp("narrow a tool with permission rules or a PreToolUse hook")
              .inGroup("subagents ignore the specifier after a tool's name");
      case NO_LIST ->
          Diagnostic.warning(
                  "`tools` holds no list of names, so the subagent is listed with all tools and gets none")
              .withHelp(
                  "name its tools, as in `tools: Read, Grep`, or remove the key to give it all");
    };
  }

  private static String consequence(ToolsUnrecognized cause) {
    if (cause.leavesNone()) {
      return ", so the subagent is left without any tool";
    }
    String them = cause.names().size() == 1 ? "it" : "them";
    return switch (cause.key()) {
      case "tools" -> ", so the subagent does not get " + them;
      case "allowed-tools" -> ", so nothing is approved by " + them;
      default -> ", so nothing is banned by " + them;
    };
  }
}
