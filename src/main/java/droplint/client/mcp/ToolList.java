package droplint.client.mcp;

import droplint.syntax.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a server says about itself, as saved in a file.
 *
 * @param isStandalone whether the file asks to be checked though no entry declares its server
 */
record ToolList(
    Path file, Node.@Nullable Text instructions, List<Node> tools, boolean isStandalone) {
  /** The list in a JSON-RPC reply, a bare result, a list of tools or one tool; else null. */
  static @Nullable ToolList in(Node root) {
    Node result = Objects.requireNonNullElse(root.get("result"), root);
    Node tools = result instanceof Node.Sequence ? result : result.get("tools");
    Node.Text instructions = result.get("instructions") instanceof Node.Text text ? text : null;
    Path file = root.span().path();
    boolean isStandalone = root.get(Snapshots.STANDALONE) instanceof Node.Bool on && on.value();
    if (tools instanceof Node.Sequence) {
      return new ToolList(file, instructions, tools.items(), isStandalone);
    }
    if (result.get("name") != null && result.get("inputSchema") != null) {
      return new ToolList(file, null, List.of(result), isStandalone);
    }
    return tools == null && instructions != null
        ? new ToolList(file, instructions, List.of(), isStandalone)
        : null;
  }

  /** Whether a tool has MCP's own key for its schema: other files have lists named tools too. */
  boolean isCertain() {
    for (Node tool : tools) {
      if (tool.get("inputSchema") != null) {
        return true;
      }
    }
    return false;
  }

  /** The length of its longest text, as the client counts it. */
  int longestText() {
    int longest = instructions == null ? 0 : instructions.value().length();
    for (Node tool : tools) {
      if (tool.get("description") instanceof Node.Text description) {
        longest = Math.max(longest, SentText.cleaned(description).value().length());
      }
    }
    return longest;
  }
}
