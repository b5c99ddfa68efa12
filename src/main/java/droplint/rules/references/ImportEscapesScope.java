package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import in a rule with {@code paths}, which loads although the rule waits. */
final class ImportEscapesScope extends Rule<ImportCause.EscapesScope> {
  ImportEscapesScope() {
    super("import-escapes-scope", ImportCause.EscapesScope.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.EscapesScope cause, Wording words) {
    return Diagnostic.note(
            words.path(cause.target())
                + " loads whether or not this rule's `paths` match, because it has none of its own")
        .withHelp("give the file the same `paths`, or move its text into the rule")
        .inGroup("files that rules with `paths` import load whether or not the paths match");
  }
}
