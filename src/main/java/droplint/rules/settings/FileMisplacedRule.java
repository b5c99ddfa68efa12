package droplint.rules.settings;

import droplint.client.settings.SettingsMisplaced;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.LostContents;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.nio.file.Path;

/** Settings under a name that the client never opens. */
final class FileMisplacedRule extends Rule<SettingsMisplaced> {
  FileMisplacedRule() {
    super("settings-file-misplaced", SettingsMisplaced.class);
  }

  @Override
  protected Diagnostic describe(SettingsMisplaced cause, Wording words) {
    Path file = cause.span().path();
    String meant = words.path(cause.meant());
    Diagnostic unread =
        Diagnostic.warning(
            "Claude Code never reads "
                + words.path(file)
                + ", so none of it applies"
                + LostContents.including(cause.contents()));
    if (!cause.isMeantFree()) {
      return unread.withHelp("move the settings into " + meant);
    }
    return cause.isLoadable()
        ? unread
            .withHelp("rename it to " + meant)
            .withFix(Fix.safe("rename the file", new Edit.Move(file, cause.meant())))
        : unread.withHelp("make it valid, strict JSON and rename it to " + meant);
  }
}
