package droplint.rules.instructions;

import droplint.client.instructions.ModeIgnored;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;

/** An attempt to choose which instruction files load that has no effect. */
final class InstructionModeIgnored extends Rule<ModeIgnored> {
  InstructionModeIgnored() {
    super("instruction-mode-ignored", ModeIgnored.class);
  }

  @Override
  protected Diagnostic describe(ModeIgnored cause, Wording words) {
    String option = "`" + cause.option() + "`";
    String fault =
        switch (cause.reason()) {
          case WRONG_SCOPE -> option + " is ignored in " + cause.scope().word() + " settings";
          case WRONG_PLACE -> option + " is ignored outside the options of `agents-md@builtin`";
          case ID_TOO_NEW ->
              option + " is under a plugin id that Claude Code " + words.release() + " lacks";
          case UNKNOWN_VALUE -> Wording.quote(cause.span().text()) + " is no value of " + option;
        };
    return Diagnostic.of(
            cause.harmless() ? Severity.NOTE : Severity.ERROR,
            fault + ", so the mode stays `" + cause.effective() + "`")
        .withHelp(
            cause.reason() == ModeIgnored.Reason.UNKNOWN_VALUE
                ? "the values are " + Wording.quotedList(cause.accepted())
                : "set `pluginConfigs[\"agents-md@builtin\"].options."
                    + cause.option()
                    + "` in user or managed settings");
  }
}
