package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variable that a hook expands and that Claude Code never sets for it.
 *
 * @param inScript the place in the script, if it is not in the command itself
 */
public record UnsetVariable(@Override Span span, String name, @Nullable Span inScript)
    implements Cause {
  @Override
  public List<Origin> origins() {
    return inScript == null ? List.of() : List.of(Origin.of(inScript));
  }
}
