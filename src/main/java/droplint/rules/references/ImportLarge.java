package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import that loads whole, at a high price. */
final class ImportLarge extends Rule<ImportCause.Large> {
  ImportLarge() {
    super("import-large", ImportCause.Large.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.Large cause, Wording words) {
    return Diagnostic.note(
            words.path(cause.target())
                + " is imported whole and costs about "
                + Wording.count(cause.tokens(), "token")
                + " in every request; as a mention it would be "
                + (cause.tokens() > cause.mentionLimit() ? "over" : "near")
                + " the limit of "
                + Wording.number(cause.mentionLimit()))
        .withHelp("split it, or drop the `@` and tell the model when to read it");
  }
}
