package droplint.rules.linter;

import droplint.client.Cause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.nio.file.Path;

/** Findings under a folder of fixtures or templates, as one note. */
public final class SampleFolderSkipped extends Rule<SampleFolderSkipped.Folded> {
  /** A folder's findings; the span is that of the first. */
  public record Folded(@Override Span span, Path folder, int count) implements Cause {}

  SampleFolderSkipped() {
    super("sample-folder-skipped", Folded.class);
  }

  @Override
  protected Diagnostic describe(Folded cause, Wording words) {
    return Diagnostic.note(
            words.path(cause.folder())
                + " is named like a folder of samples, so its "
                + Wording.count(cause.count(), "finding")
                + (cause.count() == 1 ? " is" : " are")
                + " not shown; give it as the argument to check it")
        .withHelp("run `lint " + words.barePath(cause.folder()) + "` from the repository's root");
  }
}
