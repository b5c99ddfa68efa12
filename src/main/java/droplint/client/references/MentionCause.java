package droplint.client.references;

import droplint.client.Origin;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a mention does not attach its file, or may not. */
public sealed interface MentionCause extends ReferenceCause {
  /**
   * The text names a file, and nothing is attached.
   *
   * @param factor another file or folder that has a part in it
   */
  record NotExpanded(
      @Override Span span,
      @Override Path target,
      Reason reason,
      @Nullable Rewrite rewrite,
      @Nullable Path factor)
      implements MentionCause {
    /** What stands in the way. */
    public enum Reason {
      IN_SUBAGENT,
      IN_OUTPUT_STYLE,
      PRELOADED,
      FORKED,
      NO_SPACE_BEFORE,
      TRAILING_TEXT,
      NEEDS_QUOTES,
      SPACE_IN_VARIABLE,
      VARIABLE,
      BINARY,
      EMPTY_RANGE
    }

    @Override
    public List<Origin> origins() {
      Origin file = Origin.of(Span.of(target));
      return factor == null ? List.of(file) : List.of(file, Origin.of(Span.of(factor)));
    }
  }

  /** The path names nothing from the start folder. */
  record Missing(@Override Span span, Absence absence, @Nullable Rewrite rewrite)
      implements MentionCause {
    @Override
    public Path target() {
      return absence.target();
    }
  }

  /** More distinct candidates come first than the client looks up. */
  record PastCount(@Override Span span, @Override Path target, int position, int maxCount)
      implements MentionCause {}

  /** A cause that depends on the token limit in force. */
  sealed interface Sized extends MentionCause {
    Attachment attachment();

    TokenLimit limit();

    /** A limit that someone set is a cause only where it is below the default. */
    @Override
    default List<Origin> origins() {
      Origin file = Origin.of(Span.of(target()));
      Origin setting = limit().origin();
      return setting == null
              || !limit().isLowered()
              || attachment().fate() == Attachment.Fate.TOO_MANY_BYTES
          ? List.of(file)
          : List.of(file, setting);
    }
  }

  /** The file is cut or dropped for its size. */
  record OverLimit(
      @Override Span span,
      @Override Path target,
      @Override Attachment attachment,
      @Override TokenLimit limit)
      implements Sized {}

  /** The file fits by the estimate, but not with every tokenizer. */
  record NearLimit(
      @Override Span span,
      @Override Path target,
      @Override Attachment attachment,
      @Override TokenLimit limit)
      implements Sized {}
}
