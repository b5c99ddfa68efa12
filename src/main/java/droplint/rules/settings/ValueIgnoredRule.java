package droplint.rules.settings;

import droplint.client.settings.SettingsValueIgnored;
import droplint.rules.Diagnostic;
import droplint.rules.Mismatches;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A wrong value that is dropped while the rest of the file loads. */
final class ValueIgnoredRule extends Rule<SettingsValueIgnored> {
  ValueIgnoredRule() {
    super("settings-value-ignored", SettingsValueIgnored.class);
  }

  @Override
  protected Diagnostic describe(SettingsValueIgnored cause, Wording words) {
    return Diagnostic.warning(
            Mismatches.clause(cause.mismatch()) + ", so Claude Code ignores this setting")
        .withHelp(Mismatches.help(cause.mismatch()));
  }
}
