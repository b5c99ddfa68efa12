package droplint.rules.settings;

import droplint.client.settings.SettingsNotInherited;
import droplint.rules.Diagnostic;
import droplint.rules.LostContents;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** The repository's settings, seen from a start in a subfolder. */
final class NotInheritedRule extends Rule<SettingsNotInherited> {
  NotInheritedRule() {
    super("settings-not-inherited", SettingsNotInherited.class);
  }

  @Override
  protected Diagnostic describe(SettingsNotInherited cause, Wording words) {
    return Diagnostic.warning(
            "started in "
                + words.path(cause.folder())
                + ", Claude Code reads nothing of "
                + words.path(cause.span().path())
                + LostContents.including(cause.contents()))
        .withHelp(
            "start Claude Code at the repository's root, or link or copy the file to "
                + words.path(cause.folder().resolve(".claude/settings.json")))
        .inGroup(
            "started in a nested project, Claude Code reads nothing of "
                + words.path(cause.span().path())
                + "; `--format json` names each folder");
  }
}
