package droplint.syntax;

import java.util.List;

/**
 * Why a text is not strict JSON.
 *
 * @param span the offending characters
 * @param trailingCommas every trailing comma, if removing them all makes the text strict JSON
 */
public record JsonFault(Kind kind, Span span, List<Span> trailingCommas) {
  /** The first mistake in the text. */
  public enum Kind {
    COMMENT("it has a comment"),
    TRAILING_COMMA("it has a trailing comma"),
    MISSING_COMMA("a comma or a closing bracket is missing"),
    BAD_ESCAPE("a backslash starts no valid escape"),
    CONTROL_CHARACTER("a string holds a raw line break or control character"),
    WRONG_QUOTES("a name or string is not in straight double quotes"),
    TRAILING_TEXT("text follows the closing bracket"),
    UNEXPECTED_END("it ends before every bracket and string is closed"),
    UNEXPECTED_CHARACTER("it has a character that JSON does not allow there"),
    PAST_LIMITS(
        "its JSON is past droplint's limits of 500 levels of nesting and 1,000,000 keys, values and brackets");

    private final String clause;

    Kind(String clause) {
      this.clause = clause;
    }

    /** The mistake as a clause about the file. It quotes nothing, since the text may be secret. */
    public String clause() {
      return clause;
    }
  }
}
