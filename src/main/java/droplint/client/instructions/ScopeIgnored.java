package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.List;

/**
 * A file that asks for a scope and loads without one.
 *
 * @param key the key that asks for it
 * @param repair empty if there is no certain one
 */
public record ScopeIgnored(@Override Span span, Reason reason, String key, List<Rewrite> repair)
    implements Cause {
  /** Why the client sees no scope. */
  public enum Reason {
    NOT_A_RULE,
    OTHER_KEY,
    NESTED_KEY,
    NOT_A_LIST,
    INVALID_YAML,
    CLOSED_EARLY,
    NOT_FIRST,
    NOT_RECOGNISED,
    TOO_LONG
  }
}
