package droplint.rules.skills;

import droplint.client.frontmatter.Unparsable;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block that gives no keys, even after the client's repair. */
final class FrontmatterUnparsable extends Rule<Unparsable> {
  FrontmatterUnparsable() {
    super("frontmatter-unparsable", Unparsable.class);
  }

  @Override
  protected Diagnostic describe(Unparsable cause, Wording words) {
    Diagnostic diagnostic =
        Diagnostic.error(
                "the frontmatter does not parse because "
                    + fault(cause)
                    + ", so "
                    + Phrases.lossOfKeys(cause.file(), cause.keys()))
            .withHelp(help(cause))
            .withFix(fix(cause));
    Span block = cause.blockScalar();
    return block == null
        ? diagnostic
        : diagnostic.withRelated(block, "the repair puts this in quotes too");
  }

  private static String fault(Unparsable cause) {
    String value = cause.key().isEmpty() ? "a value" : "the value of " + Wording.quote(cause.key());
    return switch (cause.reason()) {
      case CRLF -> value + " needs quotes, and the repair that adds them fails on CRLF line ends";
      case REPAIR_BREAKS_BLOCK ->
          value + " needs quotes, and the repair that adds them breaks a `>` or `|` value";
      case COLON ->
          Wording.quote(cause.key()) + " is not followed by a plain colon and a plain space";
      case QUOTES -> value + " starts with a quote and is no single quoted string";
      case ENDS_IN_COLON -> value + " is unquoted and has a colon at the end of a line";
      case UNINDENTED -> value + " continues on a line that is not indented";
      case COLON_IN_WRAPPED_VALUE -> value + " spans several lines and holds an unquoted `: `";
      case NO_MAPPING -> "it is not made of `key: value` lines";
      case OTHER ->
          (cause.key().isEmpty() ? "it" : value) + " is no valid YAML (" + cause.problem() + ")";
    };
  }

  private static String help(Unparsable cause) {
    return switch (cause.reason()) {
      case CRLF -> "put the value in double quotes, or save the file with LF line ends";
      case COLON, NO_MAPPING -> "write each key at the start of a line, as `key: value`";
      case QUOTES ->
          "put the whole value in double quotes, with `\\\"` and `\\\\` for quotes and backslashes inside";
      case UNINDENTED, COLON_IN_WRAPPED_VALUE ->
          "write `|` after the key's colon, and the text indented on the lines below";
      case REPAIR_BREAKS_BLOCK, ENDS_IN_COLON -> "put the value in double quotes";
      case OTHER -> "put the value in double quotes, or correct its indentation";
    };
  }

  private static @Nullable Fix fix(Unparsable cause) {
    if (cause.rewrites().isEmpty() && cause.reason() == Unparsable.Reason.CRLF) {
      return new Fix(
          "save the file with LF line ends",
          !cause.grantsPermissions(),
          List.of(new Edit.SaveWithLf(cause.span().source())));
    }
    return Phrases.fix(
        "write the values as valid YAML", cause.rewrites(), cause.grantsPermissions());
  }
}
