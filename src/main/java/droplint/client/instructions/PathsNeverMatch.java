package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A glob in a rule's {@code paths} that does not select what it was meant to.
 *
 * @param wholeRule whether no other glob of the rule matches a file either
 * @param base the folder where the rule's patterns start
 */
public record PathsNeverMatch(
    @Override Span span,
    String written,
    Reason reason,
    boolean wholeRule,
    Path base,
    @Nullable Rewrite repair)
    implements Cause {
  /** What is wrong with it. */
  public enum Reason {
    DOT_SLASH,
    PARENT,
    NOT_EXPANDED,
    ABSOLUTE,
    BACKSLASH,
    DOUBLE_SLASH,
    ALTERNATION,
    RANGE,
    OPEN_BRACE,
    TOO_MANY_BRACES,
    CURLY_QUOTES,
    COMMENT,
    JOINED,
    NEGATED_CLASS,
    UNQUOTED_LIST,
    ONLY_NEGATIONS,
    BRACKETS,
    FROM_ROOT,
    /** It is sound, and no file matches it yet. */
    NO_FILE
  }
}
