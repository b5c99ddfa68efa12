package droplint.client.hookschema;

import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One valid hook as it is declared.
 *
 * @param group the object that holds the matcher and the list of hooks
 */
public record HookEntry(String event, Node group, Node node) {
  public String type() {
    return Objects.requireNonNull(node.textAt("type"));
  }

  /** The group's matcher; empty if it has none. */
  public String matcher() {
    return Objects.requireNonNullElse(group.textAt("matcher"), "");
  }

  /** The entry's {@code if}; empty if it has none. */
  public String condition() {
    return Objects.requireNonNullElse(node.textAt("if"), "");
  }

  /** The command of a command hook, else null. */
  public Node.@Nullable Text command() {
    return type().equals("command") && node.get("command") instanceof Node.Text text ? text : null;
  }

  public boolean isAsync() {
    return command() != null && node.get("async") instanceof Node.Bool flag && flag.value();
  }

  /** Where a finding about the whole hook goes: its command, or else its type. */
  public Span span() {
    Node.Text command = command();
    return (command != null ? command : Objects.requireNonNull(node.get("type"))).span();
  }

  /** The event with its matcher, as in {@code PreToolUse(Bash)}. */
  public String name() {
    return matcher().isEmpty() ? event : event + "(" + matcher() + ")";
  }
}
