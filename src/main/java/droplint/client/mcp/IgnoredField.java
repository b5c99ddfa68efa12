package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;

/** A field that other clients obey and Claude Code does not. */
public record IgnoredField(McpServer server, Node.Entry field) implements Cause {
  @Override
  public Span span() {
    return field.keySpan();
  }
}
