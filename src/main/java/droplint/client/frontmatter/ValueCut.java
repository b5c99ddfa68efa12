package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Frontmatter parses, or would, but YAML's syntax takes away part of what is written.
 *
 * @param span the text that is lost; for dashes, the dashes and the rest of their line
 * @param key the key whose value loses it, or empty
 * @param laterKeys for dashes, the known keys below them
 * @param winner for a repeated key, the one that counts
 */
public record ValueCut(
    @Override Span span,
    Reason reason,
    String key,
    List<String> laterKeys,
    @Nullable Span winner,
    @Nullable Rewrite rewrite)
    implements Cause {
  /** What takes the text. */
  public enum Reason {
    HASH,
    /** A hash and a space, which may well be meant as a comment. */
    COMMENT,
    TAG_OR_ANCHOR,
    DASHES,
    /** Dashes that leave the rest of the block unparsable. */
    DASHES_BREAK_BLOCK,
    REPEATED_KEY
  }

  static ValueCut of(Span span, Reason reason, String key, @Nullable Rewrite rewrite) {
    return new ValueCut(span, reason, key, List.of(), null, rewrite);
  }
}
