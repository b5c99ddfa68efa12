package droplint.client.schema;

import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A value that its key does not accept.
 *
 * @param key the keys that lead to it, joined by dots
 * @param value the wrong value, or the object that lacks a required key
 * @param isLenient whether the client drops this value alone
 */
public record Mismatch(
    String key, Node value, boolean isMissing, Shape expected, boolean isLenient) {

  /** The value, or the opening brace of the object that lacks it. */
  public Span span() {
    return isMissing ? value.span().slice(0, 1) : value.span();
  }

  /** The accepted boolean or number that was put in quotes, or null. */
  public @Nullable String unquoted() {
    Node inner = value instanceof Node.Text text ? Json.parse(text.value()) : null;
    boolean isScalar = inner instanceof Node.Bool || inner instanceof Node.Numeric;
    return inner != null && isScalar && expected.accepts(inner) ? inner.span().text() : null;
  }
}
