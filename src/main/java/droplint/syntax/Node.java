package droplint.syntax;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON or YAML value with its place. Asking a node for what it is not gives null or nothing. */
public sealed interface Node {
  /** The value as written, quotes included. */
  Span span();

  /** The value of a string. */
  default @Nullable String text() {
    return null;
  }

  /** The items of a list. */
  default List<Node> items() {
    return List.of();
  }

  /** The entries of a mapping as written, repeated keys included. */
  default List<Entry> entries() {
    return List.of();
  }

  /** The entries that count: of a repeated key the last, in the position of the first. */
  default Collection<Entry> effectiveEntries() {
    Map<String, Entry> byKey = new LinkedHashMap<>();
    for (Entry entry : entries()) {
      byKey.put(entry.key(), entry);
    }
    return byKey.values();
  }

  /** The last entry with this key. */
  default @Nullable Entry entry(String key) {
    List<Entry> entries = entries();
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (entries.get(i).key().equals(key)) {
        return entries.get(i);
      }
    }
    return null;
  }

  /** The value at a path of keys. */
  default @Nullable Node get(String... keys) {
    Node node = this;
    for (String key : keys) {
      Entry entry = node.entry(key);
      if (entry == null) {
        return null;
      }
      node = entry.value();
    }
    return node;
  }

  /** The string at a path of keys. */
  default @Nullable String textAt(String... keys) {
    Node node = get(keys);
    return node == null ? null : node.text();
  }

  /** The items of the list at a path of keys. */
  default List<Node> itemsAt(String... keys) {
    Node node = get(keys);
    return node == null ? List.of() : node.items();
  }

  /** What kind of value this is, for a message: "a string", "a list", "null". */
  String kind();

  /** One key of a mapping. */
  record Entry(String key, Span keySpan, Node value) {}

  /** A JSON object or YAML mapping. */
  record Mapping(@Override List<Entry> entries, @Override Span span) implements Node {
    @Override
    public String kind() {
      return "an object";
    }
  }

  /** A list. */
  record Sequence(@Override List<Node> items, @Override Span span) implements Node {
    @Override
    public String kind() {
      return "a list";
    }
  }

  /** A string, with escapes and folding undone. */
  record Text(String value, @Override Span span) implements Node {
    @Override
    public String text() {
      return value;
    }

    @Override
    public String kind() {
      return "a string";
    }
  }

  /** A number. JavaScript has only doubles; the span has the exact spelling. */
  record Numeric(double value, @Override Span span) implements Node {
    @Override
    public String kind() {
      return "a number";
    }
  }

  /** True or false. */
  record Bool(boolean value, @Override Span span) implements Node {
    @Override
    public String kind() {
      return "a boolean";
    }
  }

  /** An explicit null, or an empty YAML value. */
  record Null(@Override Span span) implements Node {
    @Override
    public String kind() {
      return "null";
    }
  }
}
