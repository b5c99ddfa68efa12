package droplint.rules.linter;

import droplint.client.NotChecked;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A file that is unreadable, or past one of droplint's limits. */
final class FileNotChecked extends Rule<NotChecked> {
  FileNotChecked() {
    super("file-not-checked", NotChecked.class);
  }

  @Override
  protected Diagnostic describe(NotChecked cause, Wording words) {
    return Diagnostic.warning(
            words.path(cause.span().path()) + " was not checked because " + cause.reason())
        .withHelp(
            "make it a readable, regular file within the limits, or exclude it in `.droplint.yaml`");
  }
}
