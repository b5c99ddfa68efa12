package droplint.rules.references;

import droplint.client.Release;
import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import whose path runs on into the sentence. */
final class ImportTrailingPunctuation extends Rule<ImportCause.TrailingText> {
  ImportTrailingPunctuation() {
    super("import-trailing-punctuation", ImportCause.TrailingText.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.TrailingText cause, Wording words) {
    Release forgivenFrom = cause.forgivenFrom();
    return Diagnostic.error(
            "Claude Code takes the "
                + Wording.quote(cause.tail())
                + " in "
                + Wording.quote(cause.span().text())
                + " for part of the file name, so "
                + words.path(cause.target())
                + " is not imported")
        .withHelp(
            "put a space after the path"
                + (forgivenFrom == null ? "" : ", or upgrade to " + forgivenFrom))
        .withFix(Fixes.of("put a space after the path", cause.rewrite()));
  }
}
