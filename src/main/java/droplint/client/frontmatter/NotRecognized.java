package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.List;

/**
 * A block that was meant as frontmatter is read as part of the body.
 *
 * @param keys the known keys that are lost
 * @param rewrites what makes it frontmatter, if that is certain
 * @param grantsPermissions whether a lost key approves tools or runs programs
 */
public record NotRecognized(
    @Override Span span,
    Reason reason,
    KeySet file,
    List<String> keys,
    List<Rewrite> rewrites,
    boolean grantsPermissions)
    implements Cause {
  /** Why the client sees no frontmatter. */
  public enum Reason {
    UTF_16,
    BYTE_ORDER_MARK,
    NOT_FIRST,
    WRONG_FENCE,
    NO_OPENING_FENCE,
    CR_LINE_ENDS,
    UNCLOSED
  }
}
