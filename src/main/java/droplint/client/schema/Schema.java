package droplint.client.schema;

import droplint.client.ClientData;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a JSON file and their shapes, from a table in {@code rules/client}.
 *
 * <p>A row's {@code value} names keys as dotted paths, in which {@code *} is any key or list item.
 * {@code is} lists the accepted kinds (any, boolean, string, url, number, integer, list, strings,
 * object), {@code oneOf} the accepted strings, and {@code min}, {@code above} and {@code max} bound
 * a number. A {@code required} key must be in its object. A wrong value in or below a {@code
 * lenient} key loses only itself. Keys that the table lacks may hold anything.
 */
public final class Schema {
  private static final String ANY = "*";

  private final Map<String, Schema> children = new LinkedHashMap<>();
  private @Nullable Shape shape;

  private Schema() {}

  public static Schema of(ClientData data, String table) {
    var root = new Schema();
    for (Node row : data.entries(table)) {
      var shape = new Shape(row);
      for (String path : ClientData.namesIn(Objects.requireNonNull(row.get("value")))) {
        Schema schema = root;
        for (String key : path.split("\\.", -1)) {
          schema = schema.addChild(key);
        }
        schema.shape = shape;
      }
    }
    return root;
  }

  /** The known keys at this level. */
  public Set<String> keys() {
    return Collections.unmodifiableSet(children.keySet());
  }

  /** The known keys below one of them. */
  public Set<String> keysOf(String key) {
    return Objects.requireNonNull(children.get(key), key).keys();
  }

  /** The values that are not accepted, in the order of the file. */
  public List<Mismatch> mismatches(Node object) {
    List<Mismatch> found = new ArrayList<>();
    checkParts("", object, false, found);
    return found;
  }

  /** The known keys that lose their value to a later one. */
  public List<Repeat> repeats(Node object) {
    List<Repeat> found = new ArrayList<>();
    findRepeats("", object, found);
    return found;
  }

  private Schema addChild(String key) {
    Schema child = children.get(key);
    if (child == null) {
      child = new Schema();
      children.put(key, child);
    }
    return child;
  }

  private @Nullable Schema child(String key) {
    return children.getOrDefault(key, children.get(ANY));
  }

  private void check(String path, Node value, boolean inLenientKey, List<Mismatch> found) {
    boolean lenient = inLenientKey || (shape != null && shape.isLenient());
    if (shape != null && !shape.accepts(value)) {
      found.add(new Mismatch(path, value, false, shape, lenient));
    } else if (!children.isEmpty()) {
      checkParts(path + ".", value, lenient, found);
    }
  }

  private void checkParts(String prefix, Node value, boolean lenient, List<Mismatch> found) {
    for (Node.Entry entry : value.effectiveEntries()) {
      Schema child = child(entry.key());
      if (child != null) {
        child.check(prefix + entry.key(), entry.value(), lenient, found);
      }
    }
    Schema any = children.get(ANY);
    for (int i = 0; any != null && i < value.items().size(); i++) {
      any.check(prefix + i, value.items().get(i), lenient, found);
    }
    if (value instanceof Node.Mapping) {
      for (Map.Entry<String, Schema> child : children.entrySet()) {
        Shape wanted = child.getValue().shape;
        if (wanted != null && wanted.isRequired() && value.entry(child.getKey()) == null) {
          found.add(new Mismatch(prefix + child.getKey(), value, true, wanted, lenient));
        }
      }
    }
  }

  private void findRepeats(String prefix, Node value, List<Repeat> found) {
    Map<String, Node.Entry> last = new HashMap<>();
    for (Node.Entry entry : value.entries()) {
      last.put(entry.key(), entry);
    }
    for (Node.Entry entry : value.entries()) {
      Schema child = child(entry.key());
      Node.Entry kept = Objects.requireNonNull(last.get(entry.key()));
      if (child == null || isComment(entry.key())) {
        continue;
      }
      if (kept.keySpan().start() == entry.keySpan().start()) {
        child.findRepeats(prefix + entry.key() + ".", entry.value(), found);
      } else if (!JsonValues.holds(kept.value(), entry.value())) {
        found.add(new Repeat(prefix + entry.key(), entry, kept));
      }
    }
    Schema any = children.get(ANY);
    for (int i = 0; any != null && i < value.items().size(); i++) {
      any.findRepeats(prefix + i + ".", value.items().get(i), found);
    }
  }

  /** Whether a key is one of those that stand in for the comments that JSON lacks. */
  public static boolean isComment(String key) {
    return !key.isEmpty() && "/_$#".indexOf(key.charAt(0)) >= 0;
  }
}
