package droplint.client.mcp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something in a server's entry that looks like a variable.
 *
 * @param name the variable's name; for a foreign form, as much of it as is safe to show
 * @param fallback the text after {@code :-}, which may be a secret
 */
public record Placeholder(int start, int end, Form form, String name, @Nullable String fallback) {
  /** How it is spelt. The client expands only the first form. */
  public enum Form {
    /** {@code ${NAME}} or {@code ${NAME:-default}}. */
    BRACED,
    /** {@code $NAME}. */
    BARE,
    /** Anything else in braces, such as {@code ${env:NAME}}. */
    FOREIGN
  }

  /** The placeholders of a text, in order. */
  static List<Placeholder> in(String text) {
    List<Placeholder> found = new ArrayList<>();
    int lastBrace = text.lastIndexOf('}');
    int at = text.indexOf('$');
    while (at >= 0) {
      Placeholder next = text.startsWith("${", at) ? braced(text, at, lastBrace) : bare(text, at);
      if (next != null) {
        found.add(next);
      }
      at = text.indexOf('$', next == null ? at + 1 : next.end);
    }
    return found;
  }

  /** Whether its default opens another variable, which the client does not follow. */
  public boolean nests() {
    return fallback != null && fallback.contains("${");
  }

  private static @Nullable Placeholder braced(String text, int start, int lastBrace) {
    int nameEnd = endOfName(text, start + 2);
    if (nameEnd > lastBrace) {
      return null;
    }
    String name = text.substring(start + 2, nameEnd);
    if (!name.isEmpty() && text.charAt(nameEnd) == '}') {
      return new Placeholder(start, nameEnd + 1, Form.BRACED, name, null);
    }
    if (!name.isEmpty() && text.startsWith(":-", nameEnd)) {
      int close = text.indexOf('}', nameEnd);
      return new Placeholder(
          start, close + 1, Form.BRACED, name, text.substring(nameEnd + 2, close));
    }
    int close = nameEnd;
    while (text.charAt(close) != '}' && text.charAt(close) != '$') {
      close++;
    }
    if (text.charAt(close) != '}' || close == start + 2) {
      return null;
    }
    boolean namesOnly = text.charAt(nameEnd) == '.' || name.equals("env") || name.equals("input");
    String inside = text.substring(start + 2, close);
    String shown = namesOnly && !inside.contains(":-") ? inside : name + "…";
    return new Placeholder(start, close + 1, Form.FOREIGN, shown, null);
  }

  /** A dollar sign inside a word, or before lower case, is more likely part of a password. */
  private static @Nullable Placeholder bare(String text, int start) {
    if (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1))) {
      return null;
    }
    int end = endOfName(text, start + 1);
    String name = text.substring(start + 1, end);
    return name.length() > 1 && name.equals(name.toUpperCase(Locale.ROOT))
        ? new Placeholder(start, end, Form.BARE, name, null)
        : null;
  }

  private static int endOfName(String text, int start) {
    int end = start;
    while (end < text.length() && isNameCharacter(text.charAt(end), end == start)) {
      end++;
    }
    return end;
  }

  private static boolean isNameCharacter(char c, boolean first) {
    return c == '_' || (c < 0x80 && (first ? Character.isLetter(c) : Character.isLetterOrDigit(c)));
  }
}
