package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A link, or what is left of one, whose target's text does not arrive.
 *
 * @param target as the link spells it
 * @param importable whether an import in its place would load the target
 */
public record LinkNotFollowed(@Override Span span, Reason reason, String target, boolean importable)
    implements Cause {
  /** Why it is not followed. */
  public enum Reason {
    DANGLING,
    SAVED_AS_TEXT,
    EXTENSION_REFUSED,
    OUTSIDE,
    OUTSIDE_ON_DEMAND
  }
}
