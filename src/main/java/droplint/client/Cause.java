package droplint.client;

import droplint.syntax.Span;
import java.util.List;

/**
 * Why something that an author wrote does not take effect, or is at risk. Each type of cause has
 * exactly one rule, so choosing the cause settles which rule wins.
 */
public interface Cause {
  /** Where the finding goes. */
  Span span();

  /**
   * What else must be there for the loss to happen, such as a shadowing file or a variable. If any
   * of it lies outside the repository, the finding concerns this machine only.
   */
  default List<Origin> origins() {
    return List.of();
  }
}
