package droplint.client;

import droplint.syntax.Node;
import droplint.workspace.Packed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The limits, names and switches of one release, from {@code rules/client}. A key is {@code
 * file.name}. Its value there is a list of entries, each with an optional {@code since} and {@code
 * until}, both inclusive; a bare value holds for every release.
 */
public final class ClientData {

  private final Release release;
  private final Map<String, List<Node>> entriesInForce = new ConcurrentHashMap<>();
  private final Map<String, Set<String>> namesInForce = new ConcurrentHashMap<>();

  public ClientData(Release release) {
    this.release = release;
  }

  /** The newest release that was measured. */
  public static Release newestRelease() {
    return Objects.requireNonNull(Release.parse(((Node.Text) lookUp("releases.newest")).value()));
  }

  public Release release() {
    return release;
  }

  /** Whether the release may know names that the data lacks; an unknown name is then a note. */
  public boolean isNewerThanData() {
    return newestRelease().isBefore(release);
  }

  /** Whether any entry covers the release: how a behaviour is switched on. */
  public boolean has(String key) {
    return !entries(key).isEmpty();
  }

  public int number(String key) {
    return (int) decimal(key);
  }

  public double decimal(String key) {
    return ((Node.Numeric) value(key)).value();
  }

  public String text(String key) {
    return ((Node.Text) value(key)).value();
  }

  /** The names of all entries in force. A value is a list, or names separated by white space. */
  public Set<String> names(String key) {
    Set<String> names = namesInForce.get(key);
    if (names == null) {
      Set<String> all = new LinkedHashSet<>();
      for (Node entry : entries(key)) {
        all.addAll(namesIn(valueOf(entry)));
      }
      names = Collections.unmodifiableSet(all);
      namesInForce.put(key, names);
    }
    return names;
  }

  /** The entries in force, for tables with fields of their own. */
  public List<Node> entries(String key) {
    List<Node> entries = entriesInForce.get(key);
    if (entries == null) {
      entries = new ArrayList<>();
      for (Node entry : allEntries(key)) {
        Release since = bound(entry, "since");
        Release until = bound(entry, "until");
        if ((since == null || !release.isBefore(since))
            && (until == null || !until.isBefore(release))) {
          entries.add(entry);
        }
      }
      entriesInForce.put(key, entries);
    }
    return entries;
  }

  /** The first release of a key's last entry, for "upgrade to". */
  public Release since(String key) {
    List<Node> entries = allEntries(key);
    return Objects.requireNonNull(bound(entries.get(entries.size() - 1), "since"), key);
  }

  /** The later release that brings a name, or null if none does. */
  public @Nullable Release introduces(String key, String name) {
    for (Node entry : allEntries(key)) {
      Release since = bound(entry, "since");
      if (since != null && release.isBefore(since) && namesIn(valueOf(entry)).contains(name)) {
        return since;
      }
    }
    return null;
  }

  /** The names in a list, or in a string that separates them by white space. */
  public static List<String> namesIn(Node value) {
    List<String> names = new ArrayList<>();
    for (Node item : value.items()) {
      names.add(Objects.requireNonNull(item.text()));
    }
    if (value instanceof Node.Text text) {
      for (var words = new StringTokenizer(text.value()); words.hasMoreTokens(); ) {
        names.add(words.nextToken());
      }
    }
    return names;
  }

  private Node value(String key) {
    List<Node> entries = entries(key);
    if (entries.isEmpty()) {
      throw new IllegalStateException(key + " has no value for " + release);
    }
    return valueOf(entries.get(entries.size() - 1));
  }

  private static Node valueOf(Node entry) {
    return Objects.requireNonNullElse(entry.get("value"), entry);
  }

  private static @Nullable Release bound(Node entry, String side) {
    String text = entry.textAt(side);
    return text == null ? null : Objects.requireNonNull(Release.parse(text), text);
  }

  private static List<Node> allEntries(String key) {
    Node node = lookUp(key);
    boolean isTable = !node.items().isEmpty() && node.items().get(0) instanceof Node.Mapping;
    return isTable ? node.items() : List.of(node);
  }

  private static Node lookUp(String key) {
    return Objects.requireNonNull(Table.VALUES.get(key), key);
  }

  /** Loaded on first use, by whichever thread gets there first. */
  private static final class Table {
    static final Map<String, Node> VALUES = DataTable.decode(Packed.bytes(DataTable.RESOURCE));
  }
}
