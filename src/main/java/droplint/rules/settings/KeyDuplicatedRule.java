package droplint.rules.settings;

import droplint.client.settings.SettingsKeyDuplicated;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;

/** A key that an object repeats with another value. */
final class KeyDuplicatedRule extends Rule<SettingsKeyDuplicated> {
  KeyDuplicatedRule() {
    super("settings-key-duplicated", SettingsKeyDuplicated.class);
  }

  @Override
  protected Diagnostic describe(SettingsKeyDuplicated cause, Wording words) {
    Span kept = cause.repeat().kept().keySpan();
    return Diagnostic.error(
            Wording.quote(cause.repeat().key())
                + " is set again on line "
                + kept.line()
                + ", and Claude Code keeps only that last value")
        .withLabel("this value is lost")
        .withRelated(kept, "this one counts")
        .withHelp("merge the two into one key");
  }
}
