package droplint.rules.settings;

import droplint.client.settings.SettingsTypeFault;
import droplint.rules.Diagnostic;
import droplint.rules.LostContents;
import droplint.rules.Mismatches;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** One wrong value that takes the whole settings file with it. */
final class TypeDropsFileRule extends Rule<SettingsTypeFault> {
  TypeDropsFileRule() {
    super("settings-type-drops-file", SettingsTypeFault.class);
  }

  @Override
  protected Diagnostic describe(SettingsTypeFault cause, Wording words) {
    String file = words.path(cause.span().path());
    return Diagnostic.error(
            Mismatches.clause(cause.mismatch())
                + ", so Claude Code discards all of "
                + file
                + LostContents.including(cause.contents()))
        .withHelp(Mismatches.help(cause.mismatch()))
        .withFix(Mismatches.unquote(cause.mismatch()))
        .inGroup("wrong values make Claude Code discard all of " + file);
  }
}
