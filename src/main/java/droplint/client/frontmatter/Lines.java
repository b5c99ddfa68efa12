package droplint.client.frontmatter;

import droplint.client.ClientData;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Looks at frontmatter line by line, for when it does not parse or is not seen. */
final class Lines {
  private static final char FULL_WIDTH_COLON = '：';

  private Lines() {}

  /** The lines of a span without their ends. A lone CR ends a line too. */
  static List<Span> of(Span span, int most) {
    String text = span.source().text();
    List<Span> lines = new ArrayList<>();
    for (int start = span.start(); start < span.end() && lines.size() < most; ) {
      int end = start;
      while (end < span.end() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      lines.add(new Span(span.source(), start, end));
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return lines;
  }

  /** The key that a line starts with, even if its colon is faulty; empty if there is none. */
  static String keyOf(String line) {
    int end = 0;
    while (end < line.length() && isKeyCharacter(line.charAt(end))) {
      end++;
    }
    boolean hasColon =
        end < line.length() && (line.charAt(end) == ':' || line.charAt(end) == FULL_WIDTH_COLON);
    return hasColon ? line.substring(0, end) : "";
  }

  /** What follows the key's colon, without the blanks around it. */
  static Span valueOf(Span line) {
    String text = line.text().stripTrailing();
    String value = Unicode.trim(text.substring(keyOf(text).length() + 1));
    int start = text.lastIndexOf(value);
    return line.slice(start, start + value.length());
  }

  static boolean isIndented(String line) {
    return line.startsWith(" ") || line.startsWith("\t");
  }

  /** The known keys that these lines start with, in order. */
  static List<String> knownKeys(List<Span> lines, Set<String> known) {
    Set<String> keys = new LinkedHashSet<>();
    for (Span line : lines) {
      String key = keyOf(line.text());
      if (known.contains(key)) {
        keys.add(key);
      }
    }
    return List.copyOf(keys);
  }

  static boolean grantPermissions(ClientData data, List<String> keys) {
    for (String key : keys) {
      if (KeySet.grantsPermissions(data, key)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isKeyCharacter(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '_' || c == '-' || c == '.');
  }
}
