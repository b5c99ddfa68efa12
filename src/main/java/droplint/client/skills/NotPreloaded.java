package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A name that a subagent asks to have preloaded loads nothing.
 *
 * @param skill the skill that it names or nearly names, if there is one
 * @param exactName for a misspelt entry, the name that works
 */
public record NotPreloaded(
    @Override Span span,
    Reason reason,
    String agent,
    String written,
    @Nullable Path skill,
    String exactName)
    implements Cause {
  /** Why the skill is skipped. */
  public enum Reason {
    MANUAL_ONLY,
    SCOPED,
    MISSPELT,
    UNKNOWN
  }

  @Override
  public List<Origin> origins() {
    return skill == null ? List.of() : List.of(Origin.of(Span.of(skill)));
  }
}
