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
    return Diagnostic.warning(
            "a `Read` deny rule in "
                + words.path(cause.rule().path())
                + " covers "
                + words.path(cause.target())
                + ", so Claude Code drops this reference without a notice")
        .withRelated(cause.rule(), "this rule denies it")
        .withHelp("narrow the rule, or remove the reference");
  }
}
