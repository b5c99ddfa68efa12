package droplint.rules.skills;

import droplint.client.skills.DescriptionMissing;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A skill that does not tell the model what it is for. */
final class SkillDescriptionMissing extends Rule<DescriptionMissing> {
  SkillDescriptionMissing() {
    super("skill-description-missing", DescriptionMissing.class);
  }

  @Override
  protected Diagnostic describe(DescriptionMissing cause, Wording words) {
    String skill = "skill " + Wording.quote(cause.name());
    String standIn = cause.standIn();
    String fault =
        cause.unusable() == null
            ? skill + " has no `description`"
            : "the `description` of " + skill + " is " + cause.unusable() + " in YAML";
    return Diagnostic.warning(
            fault
                + (standIn == null
                    ? ", so Claude Code does not offer it to the model"
                    : ", so the model chooses it by " + Wording.quote(standIn) + " alone"))
        .withHelp(
            cause.unusable() == null
                ? "add a `description` that says what it does and when to use it"
                : "put the value in double quotes")
        .inGroup(
            standIn == null
                ? "plugin skills without a description are not offered to the model"
                : "skills without a description are listed by their first line");
  }
}
