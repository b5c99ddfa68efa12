package droplint.rules.settings;

import droplint.client.settings.SettingsKeyUnknown;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;

/** A settings key that the client does not read. */
final class KeyUnknownRule extends Rule<SettingsKeyUnknown> {
  KeyUnknownRule() {
    super("settings-key-unknown", SettingsKeyUnknown.class);
  }

  @Override
  protected Diagnostic describe(SettingsKeyUnknown cause, Wording words) {
    String key = Wording.quote(cause.key());
    String meant = cause.meant();
    Diagnostic unknown =
        cause.mayBeNewer()
            ? Diagnostic.note(
                key + " is no setting that droplint knows; Claude Code ignores it unless it is new")
            : Diagnostic.note(key + " is no setting of Claude Code, which ignores it");
    if (meant == null) {
      return unknown
          .withHelp("remove it, unless another tool reads it")
          .inGroup(words.path(cause.span().path()) + " has unknown keys");
    }
    return unknown
        .withSeverity(cause.mayBeNewer() ? Severity.NOTE : Severity.WARNING)
        .withHelp("use " + place(meant))
        .withFix(
            cause.canBeRenamed()
                ? Fix.safe("rename the key", new Edit.Replace(cause.span(), '"' + meant + '"'))
                : null);
  }

  private static String place(String path) {
    int dot = path.indexOf('.');
    return dot < 0
        ? "`" + path + "`"
        : "`" + path.substring(dot + 1) + "` inside `" + path.substring(0, dot) + "`";
  }
}
