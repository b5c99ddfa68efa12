package droplint.rules;

import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.syntax.Span;

/** Edits to JSON that keep the layout of the text around them. */
public final class JsonEdits {
  private JsonEdits() {}

  /** Adds a first member to an object, set off as the present first one is. */
  public static Edit addMember(Node.Mapping object, String key, String json) {
    Span span = object.span();
    String text = span.source().text();
    int first = span.start() + 1;
    while (Character.isWhitespace(text.charAt(first))) {
      first++;
    }
    String member = JsonWriter.compact(key) + ": " + json;
    if (text.charAt(first) == '}') {
      return new Edit.Replace(span.slice(1, 1), member);
    }
    String gap = text.substring(span.start() + 1, first);
    return new Edit.Replace(
        new Span(span.source(), first, first), member + "," + (gap.isEmpty() ? " " : gap));
  }
}
