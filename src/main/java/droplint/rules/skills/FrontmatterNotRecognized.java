package droplint.rules.skills;

import droplint.client.frontmatter.NotRecognized;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;

/** A block of keys that the client takes for part of the body. */
final class FrontmatterNotRecognized extends Rule<NotRecognized> {
  FrontmatterNotRecognized() {
    super("frontmatter-not-recognized", NotRecognized.class);
  }

  @Override
  protected Diagnostic describe(NotRecognized cause, Wording words) {
    return switch (cause.reason()) {
      case UTF_16 -> encoding(cause, "the file is saved as UTF-16 and read as UTF-8");
      case BYTE_ORDER_MARK ->
          encoding(
              cause, "a byte order mark hides the frontmatter from release " + words.release());
      case NOT_FIRST ->
          fence(
              cause,
              "the frontmatter does not start at the file's first character",
              "make `---` the very first line");
      case WRONG_FENCE ->
          fence(
              cause,
              Wording.quote(cause.span().text()) + " does not open frontmatter",
              "write `---` alone on the line");
      case NO_OPENING_FENCE ->
          fence(cause, "no `---` line opens the frontmatter", "add `---` as the first line");
      case CR_LINE_ENDS ->
          fence(
              cause,
              "lines that end in a lone CR hide the frontmatter",
              "save the file with LF line ends");
      case UNCLOSED ->
          fence(
              cause,
              "no second `---` closes the frontmatter",
              "add a `---` line after the last key");
    };
  }

  private static Diagnostic encoding(NotRecognized cause, String fault) {
    String remedy = "save the file as UTF-8 without a byte order mark";
    Edit save = new Edit.SaveAsUtf8(cause.span().source());
    return fence(cause, fault, remedy)
        .withFix(new Fix(remedy, !cause.grantsPermissions(), List.of(save)));
  }

  private static Diagnostic fence(NotRecognized cause, String fault, String remedy) {
    return Diagnostic.error(fault + ", so " + Phrases.lossOfKeys(cause.file(), cause.keys()))
        .withHelp(remedy)
        .withFix(Phrases.fix(remedy, cause.rewrites(), cause.grantsPermissions()));
  }
}
