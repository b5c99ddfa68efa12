package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.nio.file.Path;

/**
 * A file with nearly an instruction file's name or place.
 *
 * @param meant the nearest name and place that the client reads
 */
public record NeverRead(@Override Span span, Reason reason, Path meant) implements Cause {
  /** What is off. */
  public enum Reason {
    NAME,
    LETTER_CASE,
    PLACE,
    RULE_EXTENSION,
    RULE_FOLDER
  }
}
