package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;

/**
 * An instruction file past a limit.
 *
 * @param span where the cut falls, or the start of a file that is dropped or replaced by a preview
 * @param size in the limit's unit
 */
public record TooLarge(
    @Override Span span, Limit limit, long size, int permitted, @Override List<Origin> origins)
    implements Cause {
  /** Which limit it passes. */
  public enum Limit {
    /** Bytes on disk; the file is dropped. */
    FILE,
    /** Units of a file that loads on demand; the tail is cut. */
    ON_DEMAND,
    /** The same, but only with a smaller context window than this session's. */
    SMALL_WINDOW,
    /** Units of a nested AGENTS.md; a preview is left. */
    NESTED_AGENTS
  }
}
