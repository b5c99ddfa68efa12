package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import of a file whose extension Claude Code does not take for text. */
final class ImportExtensionRefused extends Rule<ImportCause.ExtensionRefused> {
  ImportExtensionRefused() {
    super("import-extension-refused", ImportCause.ExtensionRefused.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.ExtensionRefused cause, Wording words) {
    return Diagnostic.error(
            "Claude Code imports no "
                + Wording.quote("." + cause.extension())
                + " files, so "
                + words.path(cause.target())
                + " does not load")
        .withHelp(
            "rename the file, import a symlink to it whose name ends in `.md`, or drop the `@` and"
                + " tell the model to read it");
  }
}
