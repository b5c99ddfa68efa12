package droplint.client.skills;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that was meant as a subagent is skipped.
 *
 * @param key the key at fault, or empty
 * @param detail the kind of a value that is no string, or the name that is refused
 * @param name for a missing name, a line that would give one
 */
public record AgentNotLoaded(
    @Override Span span,
    Reason reason,
    String key,
    String detail,
    int limit,
    @Nullable Rewrite name)
    implements Cause {
  /** What keeps it from loading. */
  public enum Reason {
    NO_FRONTMATTER,
    KEY_MISSING,
    NO_STRING,
    INVALID_NAME,
    EXTENSION,
    WRONG_FOLDER,
    DANGLING_LINK,
    TOO_LARGE,
    FRONTMATTER_TOO_LONG
  }

  static AgentNotLoaded pastLimit(Path file, Reason reason, int limit) {
    return new AgentNotLoaded(Span.of(file), reason, "", "", limit, null);
  }

  static AgentNotLoaded of(Span span, Reason reason) {
    return new AgentNotLoaded(span, reason, "", "", 0, null);
  }
}
