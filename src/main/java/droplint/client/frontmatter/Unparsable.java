package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block gives the client no keys at all.
 *
 * @param key the key whose value is at fault, or empty
 * @param problem the parser's own words
 * @param keys the known keys that are lost
 * @param blockScalar for {@link Reason#REPAIR_BREAKS_BLOCK}, the indicator that the repair quotes
 * @param rewrites what makes the block parse, if quoting or spacing is enough
 * @param grantsPermissions whether a lost key approves tools or runs programs
 */
public record Unparsable(
    @Override Span span,
    Reason reason,
    KeySet file,
    String key,
    String problem,
    List<String> keys,
    @Nullable Span blockScalar,
    List<Rewrite> rewrites,
    boolean grantsPermissions)
    implements Cause {
  /** What is wrong with the block. */
  public enum Reason {
    /** The same text with LF would be repaired. */
    CRLF,
    REPAIR_BREAKS_BLOCK,
    /** No space follows the colon, or it is a full-width one. */
    COLON,
    QUOTES,
    ENDS_IN_COLON,
    UNINDENTED,
    COLON_IN_WRAPPED_VALUE,
    NO_MAPPING,
    OTHER
  }
}
