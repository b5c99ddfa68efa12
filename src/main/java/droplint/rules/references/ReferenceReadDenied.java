package droplint.rules.references;

import droplint.client.references.ReadDenied;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import or mention of a file that a deny rule keeps from being read. */
final class ReferenceReadDenied extends Rule<ReadDenied> {
  ReferenceReadDenied() {
    super("reference-read-denied", ReadDenied.class);
  }

  @Override
  protected Diagnostic describe(ReadDenied cause, Wording words) {
    boolean isWholeFile = cause.span().path().equals(cause.target());
    return Diagnostic.warning(
            "a `Read` deny rule in "
                + words.path(cause.rule().path())
                + " covers "
                + words.path(cause.target())
                + ", so Claude Code drops "
                + (isWholeFile ? "its instructions" : "this reference")
                + " without a notice")
        .withRelated(cause.rule(), "this rule denies it")
        .withHelp(isWholeFile ? "narrow the rule" : "narrow the rule, or remove the reference");
  }
}
