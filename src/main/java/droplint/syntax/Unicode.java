package droplint.syntax;

/** Facts about characters that several parts need. */
public final class Unicode {
  private Unicode() {}

  /** White space as JavaScript's {@code \s} and {@code trim} know it. */
  public static boolean isSpace(char c) {
    return c < 0x80
        ? c == ' ' || (c >= '\t' && c <= '\r')
        : Character.isSpaceChar(c) || c == '\uFEFF';
  }

  /** JavaScript's {@code trim}. */
  public static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** The first {@code units} UTF-16 units, or one fewer rather than half a surrogate pair. */
  public static String head(String text, int units) {
    if (text.length() <= units) {
      return text;
    }
    return text.substring(
        0, units > 0 && Character.isHighSurrogate(text.charAt(units - 1)) ? units - 1 : units);
  }

  /** Whether a character would steer or reorder a display, or is half a surrogate pair. */
  public static boolean isHazard(String text, int index) {
    char c = text.charAt(index);
    if (Character.isHighSurrogate(c)) {
      return index + 1 == text.length() || !Character.isLowSurrogate(text.charAt(index + 1));
    }
    if (Character.isLowSurrogate(c)) {
      return index == 0 || !Character.isHighSurrogate(text.charAt(index - 1));
    }
    return Character.isISOControl(c)
        || c == 0x061C
        || c == 0x200E
        || c == 0x200F
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
