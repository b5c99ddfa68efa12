package droplint.rules.skills;

import droplint.client.skills.AgentNotLoaded;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;
import java.util.List;

/** A file that was meant as a subagent and is none. */
final class AgentSkipped extends Rule<AgentNotLoaded> {
  AgentSkipped() {
    super("agent-not-loaded", AgentNotLoaded.class);
  }

  @Override
  protected Diagnostic describe(AgentNotLoaded cause, Wording words) {
    boolean mayBeProse = cause.reason() == AgentNotLoaded.Reason.NO_FRONTMATTER;
    Rewrite name = cause.name();
    return Diagnostic.of(
            mayBeProse ? Severity.WARNING : Severity.ERROR,
            words.path(cause.span().path())
                + " does not load as a subagent because "
                + reason(cause))
        .withHelp(help(cause))
        .withFix(name == null ? null : Phrases.fix("name it after its file", List.of(name), false))
        .inGroup("a subagent does not load when " + reason(cause));
  }

  private static String reason(AgentNotLoaded cause) {
    return switch (cause.reason()) {
      case NO_FRONTMATTER -> "it has no frontmatter";
      case KEY_MISSING -> "it has no `" + cause.key() + "`";
      case NO_STRING -> "its `" + cause.key() + "` is " + cause.detail() + " in YAML, not a string";
      case INVALID_NAME ->
          "its name "
              + Wording.quote(cause.detail())
              + (cause.detail().length() > cause.limit()
                  ? " is longer than " + cause.limit() + " characters"
                  : cause.detail().startsWith("-") ? " starts with `-`" : " holds a colon");
      case EXTENSION -> "its file name does not end in `.md`";
      case WRONG_FOLDER -> "it is not under `.claude/agents/`";
      case DANGLING_LINK -> "it is a symbolic link to nothing";
      case FRONTMATTER_TOO_LONG ->
          "its frontmatter is longer than " + Wording.number(cause.limit()) + " characters";
      case TOO_LARGE -> "it is larger than " + Wording.number(cause.limit()) + " bytes";
    };
  }

  private static String help(AgentNotLoaded cause) {
    return switch (cause.reason()) {
      case NO_FRONTMATTER, KEY_MISSING ->
          "give it a `name` and a `description` between two `---` lines at the top";
      case NO_STRING -> "put the value in double quotes";
      case INVALID_NAME -> "choose a name of letters, digits and inner hyphens";
      case EXTENSION ->
          "write it as a `.md` file, with the keys as frontmatter and the prompt as its body";
      case WRONG_FOLDER -> "move it there";
      case DANGLING_LINK -> "point the link at an existing path, or delete it";
      case TOO_LARGE, FRONTMATTER_TOO_LONG -> "move the bulk into other files and refer to them";
    };
  }
}
