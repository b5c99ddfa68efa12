package droplint.client.hooks;

import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The signs, in a text of any language, that it means to refuse something. */
final class Refusals {
  /** How far above an exit its message may stand. */
  private static final int LINES_BACK = 6;

  private static final int MAX_LINE_LENGTH = 1000;

  /** How many exits or decisions of one text are looked at closely. */
  private static final int MAX_SIGNS = 100;

  private static final List<String> PRINTERS =
      List.of("echo", "print", "console.", "stderr", "stdout", "cat ", "jq ", "dump", "stringify");
  private static final List<String> BLOCK_ENDS = List.of("fi", "}", ";;", "esac", "else", "else:");
  private static final List<String> REFUSING_VALUES = List.of("deny", "block");

  private final Code code;
  private final String text;
  private final boolean exitsWithTwo;
  private final boolean decides;

  Refusals(Code code) {
    this.code = code;
    this.text = code.text;
    this.exitsWithTwo = nextExit('2', 0) >= 0;
    this.decides = hasDecision();
  }

  boolean exitsWithTwo() {
    return exitsWithTwo;
  }

  /** Whether it states a {@code deny} or {@code block} decision, in whatever shape. */
  boolean decides() {
    return decides;
  }

  /** An exit with 1 that follows a message with one of these words, or null. */
  @Nullable Span exitOneAfter(Set<String> refusalWords) {
    int seen = 0;
    for (int at = nextExit('1', 0); at >= 0 && seen++ < MAX_SIGNS; at = nextExit('1', at + 1)) {
      for (String line : linesUpTo(at)) {
        if (prints(line) && refuses(line.toLowerCase(Locale.ROOT), refusalWords)) {
          int end = text.indexOf('1', at) + 1;
          return code.spanOf(at, text.startsWith(")", end) ? end + 1 : end);
        }
      }
    }
    return null;
  }

  /** Where {@code "key": "value"} is printed, or null. */
  @Nullable Span printed(String key, String value) {
    int seen = 0;
    for (int at = nextPair(key, value, 0);
        at >= 0 && seen++ < MAX_SIGNS;
        at = nextPair(key, value, at + 1)) {
      int end = text.indexOf(value, at + key.length());
      if (text.substring(at, end).contains(":")) {
        for (String line : linesUpTo(at)) {
          if (prints(line)) {
            return code.spanOf(at, at + key.length());
          }
        }
      }
    }
    return null;
  }

  boolean states(String key, String value) {
    return nextPair(key, value, 0) >= 0;
  }

  private boolean hasDecision() {
    boolean hasField = text.contains("permissionDecision");
    for (String value : REFUSING_VALUES) {
      if (states("decision", value)
          || states("behavior", value)
          || states("permissionDecision", value)
          || (hasField && (text.contains('"' + value + '"') || text.contains("'" + value + "'")))) {
        return true;
      }
    }
    return false;
  }

  /** Finds {@code exit 2}, {@code exit(2)}, {@code SystemExit(2)} and {@code exitCode = 2}. */
  private int nextExit(char status, int from) {
    for (int at = text.indexOf("xit", from + 1); at > 0; at = text.indexOf("xit", at + 1)) {
      int value = skip(at + (text.startsWith("xitCode", at) ? 7 : 3), " (=");
      if (Character.toLowerCase(text.charAt(at - 1)) == 'e'
          && value > at + 3
          && value < text.length()
          && text.charAt(value) == status
          && !isWordCharacter(value + 1)
          && !isInComment(at)) {
        return at - 1;
      }
    }
    return -1;
  }

  private int nextPair(String key, String value, int from) {
    for (int at = text.indexOf(key, from); at >= 0; at = text.indexOf(key, at + 1)) {
      int start = skip(at + key.length(), " \"'\\:=]");
      if (text.startsWith(value, start)
          && "\"'".indexOf(text.charAt(start - 1)) >= 0
          && !isWordCharacter(at - 1)
          && !isWordCharacter(start + value.length())
          && !isInComment(at)) {
        return at;
      }
    }
    return -1;
  }

  /** The text before an offset by lines, nearest first, back to where another branch ends. */
  private List<String> linesUpTo(int offset) {
    List<String> lines = new ArrayList<>();
    int end = offset;
    while (end >= 0 && lines.size() <= LINES_BACK && offset - end < MAX_LINE_LENGTH) {
      int start = startOfLine(end);
      String line = text.substring(start, end).strip();
      if (BLOCK_ENDS.contains(line) || (end < offset && line.contains("exit"))) {
        break;
      }
      lines.add(isInComment(end) ? "" : line);
      end = start - 1;
    }
    return lines;
  }

  private static boolean prints(String line) {
    for (String printer : PRINTERS) {
      if (line.contains(printer)) {
        return true;
      }
    }
    return false;
  }

  /** A word must start with one of the stems; "non-blocking" and "not blocked" do not count. */
  private static boolean refuses(String line, Set<String> stems) {
    for (String stem : stems) {
      int at = line.indexOf(stem);
      if (at > 0
          && !Character.isLetter(line.charAt(at - 1))
          && "-_$.{".indexOf(line.charAt(at - 1)) < 0
          && !line.startsWith("not ", at - "not ".length())) {
        return true;
      }
    }
    return false;
  }

  private boolean isInComment(int offset) {
    int start = skip(startOfLine(offset), " \t");
    return text.startsWith("#", start)
        || text.startsWith("//", start)
        || text.startsWith("* ", start)
        || text.startsWith("/*", start);
  }

  /** Looks back only so far, since a minified script is one line. */
  private int startOfLine(int offset) {
    int start = offset;
    while (start > 0 && text.charAt(start - 1) != '\n' && offset - start < MAX_LINE_LENGTH) {
      start--;
    }
    return start;
  }

  private int skip(int from, String characters) {
    int at = from;
    while (at < text.length()
        && at - from < MAX_LINE_LENGTH
        && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  private boolean isWordCharacter(int offset) {
    return offset >= 0
        && offset < text.length()
        && Character.isJavaIdentifierPart(text.charAt(offset));
  }
}
