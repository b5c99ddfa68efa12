package droplint.rules.skills;

import droplint.client.skills.NotPreloaded;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An entry of a subagent's {@code skills} that loads nothing. */
final class AgentSkillNotPreloaded extends Rule<NotPreloaded> {
  AgentSkillNotPreloaded() {
    super("agent-skill-not-preloaded", NotPreloaded.class);
  }

  @Override
  protected Diagnostic describe(NotPreloaded cause, Wording words) {
    String loss =
        "subagent "
            + Wording.quote(cause.agent())
            + " starts without "
            + Wording.quote(cause.written())
            + " because ";
    String exact = Wording.quote(cause.exactName());
    return switch (cause.reason()) {
      case MANUAL_ONLY ->
          Diagnostic.warning(loss + "that skill has `disable-model-invocation`")
              .withHelp(
                  "remove that key from the skill, or have the subagent read the skill's file")
              .inGroup("subagents do not preload a skill that has `disable-model-invocation`");
      case SCOPED ->
          Diagnostic.warning(loss + "that skill waits for a file that matches its `paths`")
              .withHelp("remove `paths` from the skill, or have the subagent read the skill's file")
              .inGroup("subagents do not preload a skill that has `paths`");
      case MISSPELT ->
          Diagnostic.warning(loss + "the skill's name is exactly " + exact)
              .withHelp("write " + exact)
              .withFix(
                  cause.span().text().equals(cause.written())
                      ? Fix.safe(
                          "write " + exact, new Edit.Replace(cause.span(), cause.exactName()))
                      : null);
      case UNKNOWN ->
          Diagnostic.note(loss + "no skill here has that name")
              .withHelp("correct the name, unless every user has that skill from elsewhere")
              .inGroup("subagents name skills to preload that are not found here");
    };
  }
}
