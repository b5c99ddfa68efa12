package droplint.syntax;

import java.text.Normalizer;

/**
 * Sorts names as JavaScript's {@code localeCompare} does in ICU's root locale: punctuation, digits,
 * then letters, with accents and capitals only breaking ties. The JDK's collator ignores spaces and
 * hyphens, and is slow to start.
 */
public final class NameOrder {
  private static final String BEFORE_LETTERS = "\t\n _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789";
  private static final char SYMBOL = (char) (BEFORE_LETTERS.indexOf('$') * 2 + 1);

  private NameOrder() {}

  /** A string that sorts, by its UTF-16 units, where the name belongs. */
  public static String key(String name) {
    String plain = isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFD);
    var letters = new StringBuilder();
    var accents = new StringBuilder();
    var capitals = new StringBuilder();
    for (int at = 0; at < plain.length(); at++) {
      char c = plain.charAt(at);
      boolean isAccent = c >= 0x300 && c <= 0x36F;
      accents.append(isAccent ? c : '0');
      if (!isAccent) {
        capitals.append(Character.isUpperCase(c) ? '1' : '0');
        appendWeight(letters, c);
      }
    }
    return letters
        .append('\0')
        .append(accents)
        .append('\0')
        .append(capitals)
        .append(name)
        .toString();
  }

  private static void appendWeight(StringBuilder key, char c) {
    int rank = BEFORE_LETTERS.indexOf(c);
    if (rank >= 0) {
      key.append((char) (rank * 2 + 2));
    } else if (Character.isLetterOrDigit(c)) {
      key.append(Character.toLowerCase(c));
    } else {
      key.append(SYMBOL).append(c);
    }
  }

  /** Such a name needs no normalising, whose tables are slow to load. */
  public static boolean isAscii(String name) {
    for (int at = 0; at < name.length(); at++) {
      if (name.charAt(at) > 0x7F) {
        return false;
      }
    }
    return true;
  }
}
