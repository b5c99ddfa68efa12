package droplint.client.listing;

import droplint.syntax.Node;
import droplint.syntax.ScalarPlace;
import droplint.syntax.Scalars;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import org.jspecify.annotations.Nullable;

/** What follows the label in a listing entry, and where each part of it is written. */
public final class EntryText {
  private static final String JOINER = " - ";

  private final String description;
  private final @Nullable Node descriptionNode;
  private final @Nullable Node whenToUse;
  private final String remark;
  private final String joined;
  private final boolean isEscaped;

  /**
   * The text beyond the cap.
   *
   * @param span where it starts in the file, up to the end of that value
   */
  record Tail(Span span, String text) {}

  /**
   * Joins a description and its {@code when_to_use}.
   *
   * @param descriptionNode the value that the description was made from; null if it is a stand-in
   * @param isEscaped whether the client makes the text safe for one line of its prompt
   */
  public EntryText(
      String description,
      @Nullable Node descriptionNode,
      @Nullable Node whenToUse,
      boolean isEscaped) {
    this(description, descriptionNode, "", whenToUse, isEscaped);
  }

  private EntryText(
      String description,
      @Nullable Node descriptionNode,
      String remark,
      @Nullable Node whenToUse,
      boolean isEscaped) {
    String triggers = textOf(whenToUse);
    this.description = description;
    this.descriptionNode = descriptionNode;
    this.whenToUse = whenToUse;
    this.remark = remark;
    this.joined = description + remark + (triggers.isEmpty() ? "" : JOINER + triggers);
    this.isEscaped = isEscaped;
  }

  /** A value as text; empty if it is absent or null. */
  public static String textOf(@Nullable Node value) {
    return value == null || value instanceof Node.Null ? "" : Scalars.asString(value);
  }

  /** Whether escaping turns this character into a space. Such a name is not loaded at all. */
  public static boolean isInvisible(int c) {
    if (c < 0xA0) {
      return c < ' ' || c >= 0x7F;
    }
    return switch (Character.getType(c)) {
      case Character.FORMAT,
          Character.PRIVATE_USE,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      // Variation selectors.
      default -> (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF);
    };
  }

  /** The same text, for values that have no place of their own in a file. */
  public EntryText withoutPlaces() {
    return new EntryText(joined, null, null, isEscaped);
  }

  /** The same, with the client's own words after the description. */
  public EntryText withRemark(String words) {
    return new EntryText(description, descriptionNode, words, whenToUse, isEscaped);
  }

  /** The text before the cap is applied. */
  String whole() {
    if (!isEscaped || isPlain()) {
      return joined;
    }
    var escaped = new StringBuilder();
    escapeUpTo(Integer.MAX_VALUE, escaped);
    return escaped.toString();
  }

  /** What is lost if only so many units of {@link #whole} are kept. */
  Tail tailAfter(int kept, Span fallback) {
    int cutAt =
        isEscaped ? escapeUpTo(kept, new StringBuilder()) : Unicode.head(joined, kept).length();
    String own = description + joined.substring(description.length() + remark.length());
    int index = Math.max(Math.min(cutAt, description.length()), cutAt - remark.length());
    String lost = Unicode.trim(own.substring(index));
    if (index >= description.length() && whenToUse != null) {
      int inTriggers = Math.max(0, index - description.length() - JOINER.length());
      return new Tail(ScalarPlace.from(whenToUse, inTriggers), lost);
    }
    if (descriptionNode == null) {
      return new Tail(fallback, lost);
    }
    int trimmed = textOf(descriptionNode).indexOf(description.charAt(0));
    return new Tail(ScalarPlace.from(descriptionNode, trimmed + index), lost);
  }

  private boolean isPlain() {
    for (int at = 0; at < joined.length(); at++) {
      char c = joined.charAt(at);
      if (c < ' ' || c >= 0x7F || c == '<' || c == '>') {
        return false;
      }
    }
    return true;
  }

  /** Escapes as much as fits in a limit, and returns the index of the first character left out. */
  private int escapeUpTo(int limit, StringBuilder escaped) {
    boolean inRun = false;
    for (int at = 0; at < joined.length(); ) {
      int c = joined.codePointAt(at);
      boolean isInvisible = isInvisible(c);
      if (isInvisible) {
        escaped.append(inRun ? "" : " ");
      } else if (c == '<' || c == '>') {
        escaped.append(c == '<' ? "&lt;" : "&gt;");
      } else {
        escaped.appendCodePoint(c);
      }
      if (escaped.length() > limit) {
        return at;
      }
      inRun = isInvisible;
      at += Character.charCount(c);
    }
    return joined.length();
  }
}
