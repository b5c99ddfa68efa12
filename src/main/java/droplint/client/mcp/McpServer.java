package droplint.client.mcp;

import droplint.client.Scope;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A server as one file declares it.
 *
 * @param plugin the name of the plugin that brings it, if one does
 * @param pluginRoot the plugin folder that holds its file, even where the file is read as a
 *     project's
 */
public record McpServer(
    Node.Entry entry, Scope scope, @Nullable String plugin, @Nullable Path pluginRoot) {
  private static final String STDIO = "stdio";

  /** The key of its entry, which also names its snapshot. */
  public String name() {
    return entry.key();
  }

  /** The name that a session knows it by. */
  public String qualifiedName() {
    return plugin == null ? name() : "plugin:" + plugin + ":" + name();
  }

  public Node config() {
    return entry.value();
  }

  public Span span() {
    return entry.keySpan();
  }

  public String type() {
    return Objects.requireNonNullElse(config().textAt("type"), STDIO);
  }

  public boolean isStdio() {
    return type().equals(STDIO);
  }

  /** The command and its arguments; none for a remote server. */
  public List<Node.Text> commandLine() {
    List<Node.Text> words = new ArrayList<>();
    if (isStdio() && config().get("command") instanceof Node.Text command) {
      words.add(command);
      for (Node argument : config().itemsAt("args")) {
        if (argument instanceof Node.Text text) {
          words.add(text);
        }
      }
    }
    return words;
  }

  /** What it is handed by name: the {@code env} of a command, or the {@code headers} of a URL. */
  public Map<String, Node.Text> namedValues() {
    Map<String, Node.Text> values = new LinkedHashMap<>();
    if (config().get(isStdio() ? "env" : "headers") instanceof Node.Mapping map) {
      for (Node.Entry pair : map.effectiveEntries()) {
        if (pair.value() instanceof Node.Text text) {
          values.put(pair.key(), text);
        }
      }
    }
    return values;
  }

  /** Whether both entries start the same server, however they are laid out. */
  boolean startsLike(McpServer other) {
    return essence().equals(other.essence());
  }

  private String essence() {
    return JsonWriter.compact(
        Arrays.asList(
            type(),
            isStdio() ? commandLine() : config().get("url"),
            new TreeMap<>(namedValues()),
            config().get("alwaysLoad"),
            config().get("timeout")));
  }
}
