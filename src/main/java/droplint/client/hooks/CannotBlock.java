package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hook that means to refuse in a way that has no effect.
 *
 * @param inScript the place in the script, if it is not in the command itself
 */
public record CannotBlock(@Override Span span, String event, Reason reason, @Nullable Span inScript)
    implements Cause {

  /** What keeps the refusal from counting. */
  public enum Reason {
    ASYNC,
    EXITS_WITH_ONE,
    TOP_LEVEL_PERMISSION_DECISION,
    DECISION_DENY,
    NO_EVENT_NAME
  }

  @Override
  public List<Origin> origins() {
    return inScript == null ? List.of() : List.of(Origin.of(inScript));
  }
}
