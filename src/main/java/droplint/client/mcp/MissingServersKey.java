package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;

/**
 * A server file whose servers are not in an {@code mcpServers} object.
 *
 * @param key the key at fault; empty if there is none
 * @param root the whole document
 */
public record MissingServersKey(@Override Span span, Reason reason, String key, Node root)
    implements Cause {
  /** Where the servers are instead. */
  public enum Reason {
    OTHER_KEY,
    /** Deeper inside another tool's key. */
    NESTED,
    LIST,
    BARE_MAP,
    /** The document is itself one entry, with no name. */
    BARE_ENTRY
  }
}
