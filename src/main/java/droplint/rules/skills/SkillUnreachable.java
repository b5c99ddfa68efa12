package droplint.rules.skills;

import droplint.client.skills.Unreachable;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A skill that neither the user nor the model can start. */
final class SkillUnreachable extends Rule<Unreachable> {
  SkillUnreachable() {
    super("skill-unreachable", Unreachable.class);
  }

  @Override
  protected Diagnostic describe(Unreachable cause, Wording words) {
    return Diagnostic.error(
            "nobody can run "
                + Wording.quote(cause.name())
                + ": `user-invocable` hides it from the user and `disable-model-invocation` from the model")
        .withLabel("hides it from the user")
        .withRelated(cause.modelSwitch(), "hides it from the model")
        .withHelp("remove one of the two keys");
  }
}
