package droplint.rules.skills;

import droplint.client.Origin;
import droplint.client.listing.DescriptionCut;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A listing entry whose text passes the cap. */
final class SkillDescriptionTruncated extends Rule<DescriptionCut> {
  SkillDescriptionTruncated() {
    super("skill-description-truncated", DescriptionCut.class);
  }

  @Override
  protected Diagnostic describe(DescriptionCut cause, Wording words) {
    Diagnostic diagnostic =
        Diagnostic.error(
                "the description of "
                    + Phrases.noun(cause.kind())
                    + " "
                    + Wording.quote(cause.name())
                    + " is "
                    + Wording.number(cause.length())
                    + " characters as listed, so Claude Code cuts it at "
                    + Wording.number(cause.cap())
                    + " and the model never sees "
                    + Wording.quote(cause.lost()))
            .withLabel("lost from here")
            .withHelp(
                "take "
                    + Wording.count(cause.length() - cause.cap(), "character")
                    + " out and put the triggers first, or raise `skillListingMaxDescChars` in `.claude/settings.json`");
    Origin setting = cause.capOrigin();
    return setting == null ? diagnostic : diagnostic.withRelated(setting, "the cap is set here");
  }
}
