package droplint.rules.references;

import droplint.client.references.Absence;
import droplint.client.references.MentionCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A mention whose path names nothing from the start folder. */
final class MentionMissing extends Rule<MentionCause.Missing> {
  MentionMissing() {
    super("mention-missing", MentionCause.Missing.class);
  }

  @Override
  protected Diagnostic describe(MentionCause.Missing cause, Wording words) {
    Absence absence = cause.absence();
    boolean wrongBase =
        absence.reason() == Absence.Reason.WRONG_BASE
            || absence.reason() == Absence.Reason.IN_PLUGIN;
    String result =
        absence.reason() == Absence.Reason.NOT_COMMITTED
            ? ", so no other clone attaches it"
            : ", so nothing is attached";
    return Diagnostic.warning(AbsenceWording.fault(absence, words) + result)
        .withHelp(
            (wrongBase ? "a mention's path starts at the folder that the session starts in; " : "")
                + AbsenceWording.help(absence, cause.rewrite(), words))
        .withFix(Fixes.of("correct the path", cause.rewrite()))
        .inGroup(
            wrongBase
                ? "mentions whose paths do not start at the session's folder attach nothing"
                : "mentions of files that do not exist attach nothing");
  }
}
