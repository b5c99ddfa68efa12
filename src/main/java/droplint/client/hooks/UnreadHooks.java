package droplint.client.hooks;

import droplint.client.Cause;
import droplint.syntax.JsonFault;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A file of hooks that Claude Code does not read, or cannot.
 *
 * @param fault set for {@link Reason#NOT_JSON}
 * @param redundant whether all of its commands are also declared where they are read
 */
public record UnreadHooks(
    @Override Span span, Reason reason, @Nullable JsonFault fault, boolean redundant)
    implements Cause {

  /** Why the hooks do not load. */
  public enum Reason {
    IN_CLAUDE_FOLDER,
    NOT_NAMED_BY_PLUGIN,
    /** A manifest's event map has a {@code hooks} wrapper, which only files take. */
    WRAPPED_INLINE,
    ENCODING,
    NOT_JSON
  }
}
