package droplint.client.settings;

import droplint.syntax.Node;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;

/** How the client turns a value of {@code env} into text: as JavaScript does, expanding nothing. */
public final class EnvValues {
  private EnvValues() {}

  /** Whether a text has {@code ${name}}, or {@code $NAME} as a word of its own. */
  public static boolean namesVariable(String text) {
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

  static boolean isMisread(Node value) {
    return value instanceof Node.Text text
        ? namesVariable(text.value())
        : !(value instanceof Node.Numeric || value instanceof Node.Bool);
  }

  static String asText(Node value) {
    if (value instanceof Node.Sequence) {
      var joined = new StringJoiner(",");
      for (Node item : value.items()) {
        joined.add(item instanceof Node.Null ? "" : asText(item));
      }
      return joined.toString();
    }
    if (value instanceof Node.Numeric number && number.value() == (long) number.value()) {
      return Long.toString((long) number.value());
    }
    return value instanceof Node.Mapping
        ? "[object Object]"
        : Objects.requireNonNullElse(value.text(), value.span().text());
  }

  private static boolean isNamePart(char unit) {
    return unit == '_' || (unit < 128 && Character.isLetterOrDigit(unit));
  }
}
