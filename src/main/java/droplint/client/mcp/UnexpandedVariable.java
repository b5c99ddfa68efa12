package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A placeholder that reaches the server as written.
 *
 * @param definedAt the project or local setting that gives it a value in vain
 */
public record UnexpandedVariable(
    @Override Span span,
    String server,
    Placeholder placeholder,
    Reason reason,
    @Nullable Origin definedAt)
    implements Cause {
  /** Why it stays. */
  public enum Reason {
    UNSET,
    /** Not set here, which says little about where Claude Code will run. */
    MAYBE_UNSET,
    PROJECT_SETTINGS,
    PLUGIN_ONLY,
    EDITOR_ONLY,
    SPELLING
  }

  @Override
  public List<Origin> origins() {
    return reason == Reason.UNSET
        ? List.of(new Origin.InEnvironment(placeholder.name()))
        : List.of();
  }
}
