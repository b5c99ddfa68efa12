package droplint.syntax;

import java.util.Locale;

/** Spots shell variables in text that nothing expands. */
public final class VariableNames {
  private VariableNames() {}

  /** Whether a text has {@code ${name}}, or {@code $NAME} as a word of its own. */
  public static boolean occurIn(String text) {
    for (int at = text.indexOf('$'); at >= 0; at = text.indexOf('$', at + 1)) {
      boolean braced = text.startsWith("{", at + 1);
      int start = at + (braced ? 2 : 1);
      int end = start;
      while (end < text.length() && isNamePart(text.charAt(end))) {
        end++;
      }
      String name = text.substring(start, end);
      if (name.isEmpty() || Character.isDigit(name.charAt(0))) {
        continue;
      }
      // A dollar sign in the middle of a word is more likely part of a password or a hash.
      boolean startsWord = at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1));
      if (braced || (startsWord && name.equals(name.toUpperCase(Locale.ROOT)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNamePart(char unit) {
    return unit == '_' || (unit < 128 && Character.isLetterOrDigit(unit));
  }
}
