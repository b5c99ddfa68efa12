package droplint.client.schema;

import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares and trims parsed JSON. */
public final class JsonValues {
  private JsonValues() {}

  /** Whether {@code whole} says everything that {@code part} does, in any order. */
  public static boolean holds(Node whole, Node part) {
    if (!whole.kind().equals(part.kind())) {
      return false;
    }
    if (part instanceof Node.Mapping) {
      return holdsEntries(whole, part);
    }
    if (part instanceof Node.Sequence) {
      return spellings(whole.items()).containsAll(spellings(part.items()));
    }
    return spelling(whole).equals(spelling(part));
  }

  /** An object without the values, at any depth, that start at these offsets. */
  public static Node.Mapping without(Node.Mapping object, Set<Integer> starts) {
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : object.effectiveEntries()) {
      if (!starts.contains(entry.value().span().start())) {
        entries.add(new Node.Entry(entry.key(), entry.keySpan(), trim(entry.value(), starts)));
      }
    }
    return new Node.Mapping(entries, object.span());
  }

  private static Node trim(Node value, Set<Integer> starts) {
    if (value instanceof Node.Mapping object) {
      return without(object, starts);
    }
    List<Node> items = new ArrayList<>();
    for (Node item : value.items()) {
      if (!starts.contains(item.span().start())) {
        items.add(trim(item, starts));
      }
    }
    return value instanceof Node.Sequence ? new Node.Sequence(items, value.span()) : value;
  }

  private static boolean holdsEntries(Node whole, Node part) {
    Map<String, Node> values = new HashMap<>();
    for (Node.Entry entry : whole.entries()) {
      values.put(entry.key(), entry.value());
    }
    for (Node.Entry entry : part.effectiveEntries()) {
      Node value = values.get(entry.key());
      if (!Schema.isComment(entry.key()) && (value == null || !holds(value, entry.value()))) {
        return false;
      }
    }
    return true;
  }

  private static Set<String> spellings(List<Node> values) {
    Set<String> spellings = new HashSet<>();
    for (Node value : values) {
      spellings.add(spelling(value));
    }
    return spellings;
  }

  private static String spelling(Node value) {
    return value instanceof Node.Text text ? '"' + text.value() : JsonWriter.compact(value);
  }
}
