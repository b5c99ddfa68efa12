package droplint.rules.hooks;

import droplint.client.hooks.DeadFilter;
import droplint.client.hooks.DeadFilter.Reason;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import org.jspecify.annotations.Nullable;

/** A matcher or {@code if} that nothing satisfies. */
final class HookFilterNeverMatches extends Rule<DeadFilter> {
  HookFilterNeverMatches() {
    super("hook-filter-never-matches", DeadFilter.class);
  }

  @Override
  protected Diagnostic describe(DeadFilter cause, Wording words) {
    boolean mayBeNew =
        cause.newerThanData()
            && (cause.reason() == Reason.NO_SUCH_VALUE || cause.reason() == Reason.NO_SUCH_TOOL);
    return Diagnostic.of(
            mayBeNew ? Severity.NOTE : Severity.ERROR,
            flaw(cause) + ", so the hook never runs" + (cause.whole() ? "" : " for those calls"))
        .withHelp(help(cause))
        .withFix(fix(cause));
  }

  private static String flaw(DeadFilter cause) {
    String matcher = "the matcher " + Wording.quote(cause.written());
    return switch (cause.reason()) {
      case INVALID_EXPRESSION -> matcher + " is not a valid JavaScript regular expression";
      case LETTER_CASE -> matcher + " differs in letter case from `" + meant(cause) + "`";
      case PERMISSION_SYNTAX ->
          matcher + " is a permission rule, but a matcher sees only the tool's name";
      case FOREIGN_CHARACTER -> matcher + " requires a space or a sign that no tool name has";
      case SERVER_ONLY -> matcher + " names a server, but is compared with whole tool names";
      case SERVER_GLOB -> matcher + " is a regular expression, in which `*` only repeats the `_`";
      case NO_SUCH_TOOL -> matcher + " names no current tool";
      case NO_SUCH_VALUE -> matcher + " matches none of the values of `" + cause.event() + "`";
      case IF_OUTSIDE_TOOL_EVENT -> "`if` tests a tool call, and `" + cause.event() + "` has none";
      case IF_NOT_A_RULE -> "this `if` is not a rule of the form `Tool` or `Tool(pattern)`";
      case IF_SEVERAL_RULES -> "this `if` lists alternatives, but Claude Code reads it as one rule";
      case IF_LETTER_CASE ->
          Wording.quote(cause.written())
              + " in `if` differs in letter case from `"
              + meant(cause)
              + "`";
      case IF_SERVER -> "this `if` names a whole MCP server, but is compared with one tool's name";
      case IF_BRACES -> "this `if` has `{a,b}` in its path, which Claude Code does not expand";
      case IF_TOOL_EXCLUDED ->
          "this `if` names `" + meant(cause) + "`, which the group's matcher leaves out";
    };
  }

  private static String help(DeadFilter cause) {
    return switch (cause.reason()) {
      case LETTER_CASE, IF_LETTER_CASE -> "write `" + meant(cause) + "`";
      case INVALID_EXPRESSION, FOREIGN_CHARACTER ->
          "list names as `Edit|Write`, write `.*` for any text, and test arguments in the hook's `if`";
      case PERMISSION_SYNTAX ->
          "keep `" + meant(cause) + "` in `matcher` and move the rule to the hook's `if`";
      case SERVER_ONLY -> "write " + Wording.quote(meant(cause) + "__.*");
      case SERVER_GLOB -> "write `.*` for the server's name";
      case NO_SUCH_TOOL -> "name a current tool, such as `Bash`, `Edit` or `Write`";
      case NO_SUCH_VALUE -> "the values are " + Wording.quotedList(cause.meant());
      case IF_OUTSIDE_TOOL_EVENT -> "remove `if`, and filter in the hook's script";
      case IF_NOT_A_RULE -> "write one rule, such as `Bash(git *)`";
      case IF_SEVERAL_RULES, IF_BRACES -> "repeat the hook, with one alternative in each `if`";
      case IF_SERVER -> "remove `if`, and write `mcp__server__.*` in the group's `matcher`";
      case IF_TOOL_EXCLUDED ->
          "add `" + meant(cause) + "` to the matcher, or name the matcher's tool in `if`";
    };
  }

  private static @Nullable Fix fix(DeadFilter cause) {
    String written = cause.span().text();
    if (cause.reason() != Reason.LETTER_CASE && cause.reason() != Reason.IF_LETTER_CASE) {
      return null;
    }
    String name = meant(cause);
    int start = written.startsWith("^") ? 1 : 0;
    return written.regionMatches(true, start, name, 0, name.length())
        ? Fix.safe(
            "write `" + name + "`",
            new Edit.Replace(cause.span().slice(start, start + name.length()), name))
        : null;
  }

  private static String meant(DeadFilter cause) {
    return cause.meant().get(0);
  }
}
