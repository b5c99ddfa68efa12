package droplint.rules.references;

import droplint.client.references.MentionCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A mention of an existing file that attaches nothing. */
final class MentionNotExpanded extends Rule<MentionCause.NotExpanded> {
  private static final String ASK_TO_READ = "drop the `@` and tell the model to read the file";

  MentionNotExpanded() {
    super("mention-not-expanded", MentionCause.NotExpanded.class);
  }

  @Override
  protected Diagnostic describe(MentionCause.NotExpanded cause, Wording words) {
    String fault =
        switch (cause.reason()) {
          case IN_SUBAGENT -> " is in a subagent, where mentions are not expanded";
          case IN_OUTPUT_STYLE -> " is in an output style, where mentions are not expanded";
          case PRELOADED -> " is not expanded when a subagent preloads this skill";
          case FORKED -> " is not expanded when the model starts this `context: fork` skill";
          case NO_SPACE_BEFORE -> " has no space before the `@`";
          case TRAILING_TEXT -> " runs on into the text after it";
          case NEEDS_QUOTES -> " is read in full only in double quotes";
          case SPACE_IN_VARIABLE -> " ends at a space in the folder that its variable stands for";
          case VARIABLE -> " has a variable that is not substituted in this form or place";
          case BINARY -> " names a type of file that Claude Code takes for binary";
          case EMPTY_RANGE -> " selects no line of the file";
        };
    String help =
        switch (cause.reason()) {
          case IN_SUBAGENT, IN_OUTPUT_STYLE, PRELOADED, FORKED -> ASK_TO_READ;
          case NO_SPACE_BEFORE -> "put a space before the `@`";
          case TRAILING_TEXT -> "put a space after the path; lines are selected with `#L5-9`";
          case NEEDS_QUOTES, SPACE_IN_VARIABLE -> "write it as `@\"path\"`, without escapes";
          case VARIABLE ->
              "use `~/`, `${CLAUDE_PROJECT_DIR}`, `${CLAUDE_PLUGIN_ROOT}` or, in a skill,"
                  + " `${CLAUDE_SKILL_DIR}`, with the braces";
          case BINARY -> "mention a text version of it";
          case EMPTY_RANGE -> "correct the range";
        };
    Diagnostic diagnostic =
        Diagnostic.warning(
                Wording.quote(cause.span().text())
                    + fault
                    + ", so "
                    + words.path(cause.target())
                    + " is not attached")
            .withHelp(help)
            .withFix(Fixes.of("respell the mention", cause.rewrite()));
    return help.equals(ASK_TO_READ)
        ? diagnostic.inGroup(
            "mentions in subagents, output styles and preloaded or forked skills attach nothing")
        : diagnostic;
  }
}
