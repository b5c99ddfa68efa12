package droplint.syntax;

import java.util.Arrays;

/** The width of text in a terminal, which is also the unit of the skill listing's budget. */
public final class Columns {
  private static final int JOINER = 0x200D;
  private static final int EMOJI_STYLE = 0xFE0F;
  private static final int KEYCAP = 0x20E3;

  /** First and last code point of each range that is East Asian wide or shown as an emoji. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x2329, 0x232A, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3,
    0x25FD, 0x25FE, 0x2614, 0x2615, 0x2648, 0x2653, 0x267F, 0x267F, 0x2693, 0x2693, 0x26A1, 0x26A1,
    0x26AA, 0x26AB, 0x26BD, 0x26BE, 0x26C4, 0x26C5, 0x26CE, 0x26CE, 0x26D4, 0x26D4, 0x26EA, 0x26EA,
    0x26F2, 0x26F3, 0x26F5, 0x26F5, 0x26FA, 0x26FA, 0x26FD, 0x26FD, 0x2705, 0x2705, 0x270A, 0x270B,
    0x2728, 0x2728, 0x274C, 0x274C, 0x274E, 0x274E, 0x2753, 0x2755, 0x2757, 0x2757, 0x2795, 0x2797,
    0x27B0, 0x27B0, 0x27BF, 0x27BF, 0x2B1B, 0x2B1C, 0x2B50, 0x2B50, 0x2B55, 0x2B55, 0x2E80, 0x303E,
    0x3041, 0x3247, 0x3250, 0x4DBF, 0x4E00, 0xA4C6, 0xA960, 0xA97C, 0xAC00, 0xD7A3, 0xF900, 0xFAFF,
    0xFE10, 0xFE19, 0xFE30, 0xFE6B, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x16FE0, 0x1B2FB, 0x1F004,
    0x1F004, 0x1F0CF, 0x1F0CF, 0x1F18E, 0x1F18E, 0x1F191, 0x1F19A, 0x1F200, 0x1F320, 0x1F32D,
    0x1F335, 0x1F337, 0x1F37C, 0x1F37E, 0x1F393, 0x1F3A0, 0x1F3CA, 0x1F3CF, 0x1F3D3, 0x1F3E0,
    0x1F3F0, 0x1F3F4, 0x1F3F4, 0x1F3F8, 0x1F43E, 0x1F440, 0x1F440, 0x1F442, 0x1F4FC, 0x1F4FF,
    0x1F53D, 0x1F54B, 0x1F54E, 0x1F550, 0x1F567, 0x1F57A, 0x1F57A, 0x1F595, 0x1F596, 0x1F5A4,
    0x1F5A4, 0x1F5FB, 0x1F64F, 0x1F680, 0x1F6C5, 0x1F6CC, 0x1F6CC, 0x1F6D0, 0x1F6D2, 0x1F6D5,
    0x1F6DF, 0x1F6EB, 0x1F6EC, 0x1F6F4, 0x1F6FC, 0x1F7E0, 0x1F7F0, 0x1F90C, 0x1F93A, 0x1F93C,
    0x1F945, 0x1F947, 0x1F9FF, 0x1FA70, 0x1FAFF, 0x20000, 0x3FFFD
  };

  private Columns() {}

  /** CJK and emoji take 2 columns, a joined sequence 2 in all, marks and controls none. */
  public static int width(String text) {
    int total = 0;
    for (int at = 0; at < text.length(); ) {
      char unit = text.charAt(at);
      if (unit < 0x7F && (at + 1 == text.length() || text.charAt(at + 1) < 0x7F)) {
        total += unit < ' ' ? 0 : 1;
        at++;
      } else {
        int end = endOfCluster(text, at);
        total += clusterWidth(text, at, end);
        at = end;
      }
    }
    return total;
  }

  /** Where the character that is drawn as one with the code point at {@code start} ends. */
  private static int endOfCluster(String text, int start) {
    int base = text.codePointAt(start);
    int at = start + Character.charCount(base);
    if (isFlagHalf(base) && at < text.length() && isFlagHalf(text.codePointAt(at))) {
      at += 2;
    }
    for (int previous = base; at < text.length(); at += Character.charCount(previous)) {
      int next = text.codePointAt(at);
      boolean extendsEmoji =
          isPictograph(base) && (isSkinTone(next) || (previous == JOINER && isPictograph(next)));
      if (!extendsEmoji && !isZeroWidth(next)) {
        break;
      }
      previous = next;
    }
    return at;
  }

  private static int clusterWidth(String text, int start, int end) {
    int base = text.codePointAt(start);
    if (isZeroWidth(base)) {
      return 0;
    }
    if (isFlagHalf(base)) {
      return 2;
    }
    for (int at = start + 1; at < end; at++) {
      char mark = text.charAt(at);
      if (mark == KEYCAP
          || (isPictograph(base) && (mark == EMOJI_STYLE || isSkinTone(text.codePointAt(at))))) {
        return 2;
      }
    }
    int found = Arrays.binarySearch(WIDE, base);
    return found >= 0 || (-found - 1) % 2 == 1 ? 2 : 1;
  }

  private static boolean isZeroWidth(int c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.FORMAT,
          Character.CONTROL,
          Character.SURROGATE ->
          true;

      // The vowels and finals of decomposed Hangul.
      default -> (c >= 0x1160 && c <= 0x11FF) || (c >= 0xD7B0 && c <= 0xD7FF);
    };
  }

  private static boolean isPictograph(int c) {
    return c == 0xA9 || c == 0xAE || (c >= 0x203C && c <= 0x2BFF) || (c >= 0x1F000 && c <= 0x1FAFF);
  }

  private static boolean isFlagHalf(int c) {
    return c >= 0x1F1E6 && c <= 0x1F1FF;
  }

  private static boolean isSkinTone(int c) {
    return c >= 0x1F3FB && c <= 0x1F3FF;
  }
}
