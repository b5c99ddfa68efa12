package droplint.rules.skills;

import droplint.client.skills.StyleNotFound;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;

/** An {@code outputStyle} that selects no style. */
final class OutputStyleNotFound extends Rule<StyleNotFound> {
  OutputStyleNotFound() {
    super("output-style-not-found", StyleNotFound.class);
  }

  @Override
  protected Diagnostic describe(StyleNotFound cause, Wording words) {
    Diagnostic diagnostic =
        Diagnostic.of(
            cause.mayBeNewer() ? Severity.NOTE : Severity.WARNING,
            "no output style is named exactly "
                + Wording.quote(cause.written())
                + ", so Claude Code uses the default style");
    if (cause.candidates().size() != 1) {
      return diagnostic.withHelp("the styles here are " + Wording.quotedList(cause.available()));
    }
    String name = cause.candidates().get(0);
    return diagnostic
        .withHelp(
            "write "
                + Wording.quote(name)
                + "; a style goes by its `name`, and by its file name only if it has none")
        .withFix(
            Fix.safe(
                "write " + Wording.quote(name),
                new Edit.Replace(cause.span(), JsonWriter.compact(name))));
  }
}
