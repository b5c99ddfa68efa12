package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;

/** A tool that is dropped for its full name. */
public sealed interface DroppedToolName extends Cause {
  /** The full name is over the limit. */
  record TooLong(@Override Span span, String tool, int length, int limit)
      implements DroppedToolName {}

  /** An earlier tool has the same full name. */
  record Taken(@Override Span span, String tool, String sentAs, Node.Text first)
      implements DroppedToolName {}
}
