package droplint.syntax;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stretch of a file, perhaps rewritten, that knows where each of its characters came from. */
final class MappedText {
  private final Span original;
  private final String text;
  private final int @Nullable [] origins;

  private MappedText(Span original, String text, int @Nullable [] origins) {
    this.original = original;
    this.text = text;
    this.origins = origins;
  }

  static MappedText of(Span span) {
    return new MappedText(span, span.text(), null);
  }

  String text() {
    return text;
  }

  /** The place in the file of the text between two indexes. */
  Span span(int from, int to) {
    return origins == null ? original.slice(from, to) : original.slice(origins[from], origins[to]);
  }

  /** Rewrites a span from left to right. */
  static final class Builder {
    private final Span original;
    private final StringBuilder text = new StringBuilder();
    private int[] origins = new int[64];

    Builder(Span original) {
      this.original = original;
    }

    /** Adds a character that stands for the one at an index of the original. */
    void add(char c, int origin) {
      if (text.length() + 1 == origins.length) {
        origins = Arrays.copyOf(origins, origins.length * 2);
      }
      origins[text.length()] = origin;
      text.append(c);
    }

    MappedText build() {
      origins[text.length()] = original.end() - original.start();
      return new MappedText(original, text.toString(), origins);
    }
  }
}
