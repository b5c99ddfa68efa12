package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * Prose that the client removes as frontmatter or as a comment.
 *
 * @param span the marker that opens it
 * @param hidden all that is removed
 */
public record TextHidden(@Override Span span, Reason reason, Span hidden) implements Cause {
  /** What the client takes it for. */
  public enum Reason {
    FRONTMATTER,
    COMMENT
  }
}
