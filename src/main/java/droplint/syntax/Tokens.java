package droplint.syntax;

/** Estimates tokens. It is meant to be low: newer models count more for the same English text. */
public final class Tokens {
  private static final double ASCII_PER_TOKEN = 4.35;
  private static final double TOKENS_PER_CJK = 0.9;
  private static final double TOKENS_PER_OTHER = 0.5;

  private Tokens() {}

  public static int estimate(String text) {
    int ascii = 0;
    int cjk = 0;
    int other = 0;
    boolean inBlanks = false;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      boolean blank = c == ' ' || c == '\t';
      if (c < 0x80) {
        ascii += (blank && inBlanks) || c == '\r' ? 0 : 1;
      } else if (isCjk(c)) {
        cjk++;
      } else {
        other++;
      }
      inBlanks = blank;
    }
    return (int)
        Math.round(ascii / ASCII_PER_TOKEN + cjk * TOKENS_PER_CJK + other * TOKENS_PER_OTHER);
  }

  /** Han, kana, Hangul and full-width forms. */
  private static boolean isCjk(int c) {
    return Character.isIdeographic(c)
        || (c >= 0x1100 && c <= 0x11FF)
        || (c >= 0x3000 && c <= 0x318F)
        || (c >= 0xAC00 && c <= 0xD7AF)
        || (c >= 0xFF00 && c <= 0xFFEF);
  }
}
