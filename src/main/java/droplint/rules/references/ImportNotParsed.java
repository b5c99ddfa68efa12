package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** Text that names a file, in a way that Claude Code does not take for an import. */
final class ImportNotParsed extends Rule<ImportCause.NotParsed> {
  ImportNotParsed() {
    super("import-not-parsed", ImportCause.NotParsed.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.NotParsed cause, Wording words) {
    String fault =
        switch (cause.flaw()) {
          case HTML_BLOCK -> " is inside an HTML block, which is not scanned";
          case LINK_TARGET -> " is in a link's destination or an image, which is not scanned";
          case KEYWORD -> " has a word between the `@` and the path";
          case QUOTES -> " has its path in quotes, which imports do not allow";
          case BRACKETS -> " has its path in brackets, which imports do not allow";
          case VARIABLE -> " has a variable, which imports do not expand";
          case RAW_SPACE -> " ends at its first space";
          case NO_SPACE_BEFORE -> " has no space before the `@`";
          case FIRST_CHARACTER -> " begins with a character that no import may begin with";
          case MARKUP_IN_PATH -> " is cut apart by Markdown emphasis or an escape";
        };
    String help =
        switch (cause.flaw()) {
          case HTML_BLOCK -> "give the import a line of its own, with a blank line before it";
          case LINK_TARGET -> "put the `@path` in the link's text, or on a line of its own";
          case KEYWORD, BRACKETS -> "write the path directly after the `@`";
          case QUOTES -> "drop the quotes, and write a space as `\\ `";
          case VARIABLE -> "write the path from this file's folder, or from `~/`";
          case RAW_SPACE -> "write each space in the path as `\\ `";
          case NO_SPACE_BEFORE -> "put a space before the `@` and after the path";
          case FIRST_CHARACTER -> "begin the path with `./`";
          case MARKUP_IN_PATH -> "write it without escapes in a list item, whose text is read raw";
        };
    return Diagnostic.error(
            Wording.quote(cause.span().text())
                + fault
                + ", so Claude Code does not import "
                + words.path(cause.target()))
        .withHelp(help)
        .withFix(Fixes.of(help, cause.rewrite()));
  }
}
