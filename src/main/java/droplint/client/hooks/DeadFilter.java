package droplint.client.hooks;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.util.List;

/**
 * A matcher, one of its alternatives or an {@code if} that nothing can satisfy.
 *
 * @param written the dead text; of an {@code if}, only its tool
 * @param meant the name that was meant, or the values that exist; may be empty
 * @param whole whether the hook never runs at all
 * @param newerThanData whether the release may know values that the data lacks
 */
public record DeadFilter(
    @Override Span span,
    String event,
    Reason reason,
    String written,
    List<String> meant,
    boolean whole,
    boolean newerThanData)
    implements Cause {

  /** Why it never matches. */
  public enum Reason {
    INVALID_EXPRESSION,
    LETTER_CASE,
    PERMISSION_SYNTAX,
    FOREIGN_CHARACTER,
    SERVER_ONLY,
    SERVER_GLOB,
    NO_SUCH_TOOL,
    NO_SUCH_VALUE,
    IF_OUTSIDE_TOOL_EVENT,
    IF_NOT_A_RULE,
    IF_SEVERAL_RULES,
    IF_LETTER_CASE,
    IF_SERVER,
    IF_BRACES,
    IF_TOOL_EXCLUDED
  }
}
