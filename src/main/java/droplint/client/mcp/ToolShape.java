package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.mcp.RejectedTool.Reason;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds one tool's definition to the shape that the client demands. Null counts as absent. */
final class ToolShape {
  private static final String SCHEMA = "inputSchema";

  private final ClientData data;
  private final Node tool;
  private final int others;
  private @Nullable RejectedTool firstFault;

  private ToolShape(ClientData data, Node tool, int others) {
    this.data = data;
    this.tool = tool;
    this.others = others;
  }

  /** Why the client drops a tool that has so many {@code others} beside it, or null. */
  static @Nullable RejectedTool faultOf(ClientData data, Node tool, int others) {
    var shape = new ToolShape(data, tool, others);
    shape.check();
    return shape.firstFault;
  }

  private void check() {
    if (!(tool instanceof Node.Mapping)) {
      reject(tool.span(), Reason.WRONG_VALUE, "", "an object");
    }
    require(tool, "a string", "name");
    allow(Node.Text.class, "a string", "name");
    require(tool, "an object", SCHEMA);
    allow(Node.Mapping.class, "an object", SCHEMA);
    if (tool.get(SCHEMA) instanceof Node.Mapping schema) {
      checkSchema(schema);
    }
    allow(Node.Text.class, "a string", "description");
    allow(Node.Text.class, "a string", "title");
    allow(Node.Mapping.class, "an object", "_meta");
    allow(Node.Mapping.class, "an object", "annotations");
    allow(Node.Text.class, "a string", "annotations", "title");
    for (String hint : data.names("mcp.booleanHints")) {
      allow(Node.Bool.class, "a boolean", "annotations", hint);
    }
    checkCombinators();
  }

  private void checkSchema(Node schema) {
    require(schema, "`\"object\"`", SCHEMA, "type");
    Node type = present(SCHEMA, "type");
    if (type != null && !"object".equals(type.text())) {
      reject(type.span(), Reason.WRONG_VALUE, SCHEMA + ".type", "`\"object\"`");
    }
    allow(Node.Mapping.class, "an object", SCHEMA, "properties");
    allow(Node.Sequence.class, "a list of strings", SCHEMA, "required");
    for (Node name : schema.itemsAt("required")) {
      if (name.text() == null) {
        reject(name.span(), Reason.WRONG_VALUE, SCHEMA + ".required", "a list of strings");
      }
    }
  }

  private void checkCombinators() {
    if (tool.get(SCHEMA) instanceof Node.Mapping schema) {
      for (String combinator : data.names("mcp.rootCombinators")) {
        Node.Entry entry = schema.entry(combinator);
        if (entry != null && !(entry.value() instanceof Node.Null)) {
          reject(entry.keySpan(), Reason.ROOT_COMBINATOR, combinator, "");
        }
      }
    }
  }

  private void require(Node parent, String wanted, String... path) {
    if (present(path) == null) {
      reject(parent.span().slice(0, 1), Reason.MISSING, String.join(".", path), wanted);
    }
  }

  private void allow(Class<? extends Node> kind, String wanted, String... path) {
    Node value = present(path);
    if (value != null && !kind.isInstance(value)) {
      reject(value.span(), Reason.WRONG_VALUE, String.join(".", path), wanted);
    }
  }

  private @Nullable Node present(String... path) {
    Node value = tool.get(path);
    return value instanceof Node.Null ? null : value;
  }

  private void reject(Span span, Reason reason, String field, String wanted) {
    if (firstFault == null) {
      // A root combinator is valid MCP, so it does not spoil the reply that holds it.
      boolean spoilsReply =
          reason != Reason.ROOT_COMBINATOR && data.has("mcp.malformedToolLosesServer");
      String name = Objects.requireNonNullElse(tool.textAt("name"), "");
      firstFault = new RejectedTool(span, name, reason, field, wanted, spoilsReply ? others : 0);
    }
  }
}
