package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Scope;
import droplint.syntax.Span;
import java.util.List;

/**
 * An attempt to choose which instruction files load that has no effect.
 *
 * @param accepted the values that the option takes
 * @param effective the mode in force
 * @param harmless whether that is the mode asked for, or a newer release may know the value
 */
public record ModeIgnored(
    @Override Span span,
    Reason reason,
    String option,
    Scope scope,
    List<String> accepted,
    String effective,
    boolean harmless)
    implements Cause {
  /** What is wrong with it. */
  public enum Reason {
    WRONG_SCOPE,
    WRONG_PLACE,
    ID_TOO_NEW,
    UNKNOWN_VALUE
  }
}
