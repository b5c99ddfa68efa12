package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.workspace.Source;

/** An import of something whose content does not arrive as text. */
final class ImportUnreadable extends Rule<ImportCause.Unreadable> {
  ImportUnreadable() {
    super("import-unreadable", ImportCause.Unreadable.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.Unreadable cause, Wording words) {
    String fault =
        switch (cause.reason()) {
          case FOLDER -> " is a folder, so this import loads nothing";
          case TOO_LARGE ->
              " has "
                  + Wording.count(cause.bytes(), "byte")
                  + " and Claude Code imports at most "
                  + Wording.number(cause.maxBytes())
                  + ", so none of it loads";
          case UTF_16 -> " is saved as UTF-16 and imported as UTF-8, so it arrives as noise";
          case INVALID_UTF_8 -> " is not valid UTF-8, so its non-ASCII text is lost on import";
        };
    String help =
        switch (cause.reason()) {
          case FOLDER -> "import each file, or drop the `@` if the folder is only pointed at";
          case TOO_LARGE -> "split the file";
          case UTF_16, INVALID_UTF_8 -> "save the file as UTF-8";
        };
    Source convertible = cause.convertible();
    return Diagnostic.error(words.path(cause.target()) + fault)
        .withHelp(help)
        .withFix(convertible == null ? null : Fix.safe(help, new Edit.SaveAsUtf8(convertible)));
  }
}
