package droplint.rules.references;

import droplint.client.references.Absence;
import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import whose path names nothing. */
final class ImportMissing extends Rule<ImportCause.Missing> {
  ImportMissing() {
    super("import-missing", ImportCause.Missing.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.Missing cause, Wording words) {
    Absence absence = cause.absence();
    String result =
        absence.reason() == Absence.Reason.NOT_COMMITTED
            ? ", so it loads here but every other clone will lose it"
            : ", so this import loads nothing";
    String base =
        absence.reason() == Absence.Reason.WRONG_BASE
            ? "an import's path starts at the real folder of the importing file; "
            : "";
    return Diagnostic.error(AbsenceWording.fault(absence, words) + result)
        .withHelp(base + AbsenceWording.help(absence, cause.rewrite(), words))
        .withFix(Fixes.of("correct the path", cause.rewrite()));
  }
}
