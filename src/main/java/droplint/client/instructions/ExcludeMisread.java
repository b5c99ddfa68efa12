package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;

/** A {@code claudeMdExcludes} entry that excludes nothing, or everything else. */
public record ExcludeMisread(@Override Span span, String written, Reason reason) implements Cause {
  /** How the client reads it otherwise than it was meant. */
  public enum Reason {
    NEGATED,
    NOT_EXPANDED,
    RELATIVE,
    FROM_PROJECT,
    FOLDER
  }
}
