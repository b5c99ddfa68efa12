package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names under one tool key that select no tool, or select more than they seem to.
 *
 * @param names the names at fault, as written
 * @param suggestion the tool that the first of them may have meant, or null
 * @param rewrites the corrections of letter case
 * @param leavesNone whether a subagent is left without any tool
 * @param mayBeNewer whether the release is newer than the data, and may know the names
 */
public record ToolsUnrecognized(
    @Override Span span,
    Reason reason,
    String key,
    List<String> names,
    @Nullable String suggestion,
    List<Rewrite> rewrites,
    boolean leavesNone,
    boolean mayBeNewer)
    implements Cause {
  /** What is wrong with the names. */
  public enum Reason {
    WRONG_CASE,
    UNKNOWN,
    RETIRED,
    SPECIFIER,
    /** The value is neither a string nor a list. */
    NO_LIST
  }
}
