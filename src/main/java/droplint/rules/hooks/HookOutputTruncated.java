package droplint.rules.hooks;

import droplint.client.hooks.LongOutput;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A hook that prints more than Claude Code passes on. */
final class HookOutputTruncated extends Rule<LongOutput> {
  HookOutputTruncated() {
    super("hook-output-truncated", LongOutput.class);
  }

  @Override
  protected Diagnostic describe(LongOutput cause, Wording words) {
    List<String> files = new ArrayList<>();
    for (Path file : cause.files()) {
      files.add(words.path(file));
    }
    boolean isCut = cause.length() > cause.limit();
    return Diagnostic.of(
            isCut ? Severity.ERROR : Severity.NOTE,
            "this `"
                + cause.event()
                + "` hook prints "
                + Wording.count(cause.length(), "character")
                + (files.isEmpty() ? "" : " with " + Wording.list(files))
                + (isCut ? ", over" : ", near")
                + " the limit of "
                + Wording.number(cause.limit())
                + (isCut ? ", so" : ", past which")
                + " the model gets only the first "
                + Wording.number(cause.preview())
                + " and the path of a saved copy")
        .withHelp(
            "shorten the text, split it over several hooks, or import the file from `CLAUDE.md`");
  }
}
