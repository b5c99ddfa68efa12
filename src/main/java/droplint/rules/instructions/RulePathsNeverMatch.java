package droplint.rules.instructions;

import droplint.client.instructions.PathsNeverMatch;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;

/** A glob in a rule's {@code paths} that does not select what it was meant to. */
final class RulePathsNeverMatch extends Rule<PathsNeverMatch> {
  private record Explanation(String fault, String help) {}

  RulePathsNeverMatch() {
    super("rule-paths-never-match", PathsNeverMatch.class);
  }

  @Override
  protected Diagnostic describe(PathsNeverMatch cause, Wording words) {
    Explanation explanation = explain(cause, words);
    String message = Wording.quote(cause.written()) + " " + explanation.fault();
    if (cause.reason() == PathsNeverMatch.Reason.NO_FILE) {
      return Diagnostic.note(message)
          .withHelp(explanation.help())
          .inGroup("rules whose `paths` match no file yet");
    }
    Rewrite repair = cause.repair();
    return Diagnostic.error(
            message
                + (cause.wholeRule()
                    ? ", so the rule never loads"
                    : ", so the rule does not load for the files meant"))
        .withHelp(repair == null ? explanation.help() : "write " + Wording.quote(repair.text()))
        .withFix(
            repair == null
                ? null
                : Fix.safe("correct the glob", new Edit.Replace(repair.span(), repair.text())));
  }

  private static Explanation explain(PathsNeverMatch cause, Wording words) {
    String relative = "write it relative to " + words.path(cause.base());
    String separate = "make each glob a quoted list item of its own";
    return switch (cause.reason()) {
      case DOT_SLASH -> new Explanation("starts with `./`, which no path does", "drop the `./`");
      case PARENT ->
          new Explanation("starts with `../`, which no path does", "move the rule further up");
      case NOT_EXPANDED ->
          new Explanation("starts with `~` or a variable, which is not expanded", relative);
      case ABSOLUTE -> new Explanation("is absolute, but relative paths are matched", relative);
      case BACKSLASH ->
          new Explanation("has `\\`, which escapes and does not separate folders", "use `/`");
      case DOUBLE_SLASH -> new Explanation("has `//`, which no path does", "use one `/`");
      case ALTERNATION ->
          new Explanation("has a group in parentheses, which is matched literally", "use `{a,b}`");
      case RANGE -> new Explanation("has a range in braces, which is not expanded", "use `[a-z]`");
      case OPEN_BRACE -> new Explanation("has a brace that is never closed", "close it");
      case TOO_MANY_BRACES ->
          new Explanation(
              "has more alternatives than Claude Code expands", "replace some groups with `*`");
      case CURLY_QUOTES ->
          new Explanation("has curly quotes, which become part of it", "use straight quotes");
      case COMMENT ->
          new Explanation("has a comment, which becomes part of it", "quote the glob alone");
      case JOINED -> new Explanation("is read as one glob, since only commas separate", separate);
      case NEGATED_CLASS ->
          new Explanation(
              "has a class that cannot be negated, and matches the very characters listed",
              "add a glob that starts with `!` after a wider one");
      case UNQUOTED_LIST ->
          new Explanation("is no valid list, and is read as text with its brackets", separate);
      case ONLY_NEGATIONS ->
          new Explanation("only takes files away, and no glob adds any", "put `**/*.*` before it");
      case BRACKETS ->
          new Explanation(
              "has brackets, which are a character class and not part of a name",
              "escape them as `\\[` and `\\]`");
      case FROM_ROOT ->
          new Explanation(
              "is written from the repository's root, but is matched from "
                  + words.path(cause.base()),
              relative);
      case NO_FILE ->
          new Explanation(
              "matches no file yet, nor does any other glob of this rule, so it has nothing to load for",
              "correct the glob, unless those files are still to come");
    };
  }
}
