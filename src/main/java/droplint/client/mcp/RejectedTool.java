package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A tool whose definition has a shape that the client drops.
 *
 * @param tool its name; empty if it has none
 * @param field the path to the offending value; empty for the definition itself
 * @param wanted what the client accepts there
 * @param alsoLost how many other tools of the server go with it
 */
public record RejectedTool(
    @Override Span span, String tool, Reason reason, String field, String wanted, int alsoLost)
    implements Cause {
  /** What is wrong with the field. */
  public enum Reason {
    MISSING,
    WRONG_VALUE,
    ROOT_COMBINATOR
  }
}
