package droplint.syntax;

import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * A path that a person may see after an {@code @}, whatever Claude Code makes of it.
 *
 * @param span from the {@code @} to the end of the path, a closing quote included
 */
public record Reading(Span span, String path, Form form) {
  /** Longer than any path that people type, and it keeps the work for one {@code @} small. */
  private static final int MAX_LENGTH = 260;

  private static final int MAX_ENDINGS = 6;
  private static final int MAX_WORDS = 6;
  private static final String BRACKETS = "[(";
  private static final String OPENING_QUOTES = BRACKETS + "\"'`“‘「";
  private static final String CLOSING_QUOTES = "])\"'`”’」";
  private static final List<String> KEYWORDS = List.of("import", "include");

  /** How the path is set off. */
  public enum Form {
    /** One word, or the beginning of one. */
    BARE,
    QUOTED,
    /** In square or round brackets, which may also mark a placeholder. */
    BRACKETED,
    /** Several words with plain spaces between them. */
    SPACED,
    /** After a word such as {@code import}. */
    KEYWORD
  }

  /** The readings of the {@code @} at an offset; of one form, the longest comes first. */
  public static List<Reading> at(Source source, int sign) {
    String text = source.text();
    int limit = sign + 1;
    while (limit < Math.min(text.length(), sign + MAX_LENGTH)
        && "\r\n".indexOf(text.charAt(limit)) < 0) {
      limit++;
    }
    var line = new Span(source, sign, limit);
    String rest = line.text();
    List<Reading> readings = new ArrayList<>();
    int end = endOfWord(rest, 1);
    if (end == 1) {
      return readings;
    }
    addQuoted(line, 1, Form.QUOTED, readings);
    addEndings(line, 1, 1, end, Form.BARE, readings);
    if (end < rest.length() && KEYWORDS.contains(rest.substring(1, end))) {
      addQuoted(line, end + 1, Form.KEYWORD, readings);
      addEndings(line, end + 1, end + 1, endOfWord(rest, end + 1), Form.KEYWORD, readings);
    }
    for (int words = 1; words < MAX_WORDS && rest.startsWith(" ", end); words++) {
      int start = end + 1;
      end = endOfWord(rest, start);
      if (rest.lastIndexOf('.', end - 1) > start) {
        addEndings(line, 1, start, end, Form.SPACED, readings);
      }
    }
    return readings;
  }

  public boolean isFileName() {
    return AtPath.isFileName(path);
  }

  /** What is joined to the end of a span, up to the next space. */
  public static String tailOf(Span span) {
    String text = span.source().text();
    String rest = text.substring(span.end(), Math.min(text.length(), span.end() + MAX_LENGTH));
    return rest.substring(0, endOfWord(rest, 0));
  }

  private static int endOfWord(String text, int start) {
    int at = start;
    while (at < text.length() && !Unicode.isSpace(text.charAt(at))) {
      at += text.startsWith("\\ ", at) ? 2 : 1;
    }
    return at;
  }

  private static void addQuoted(Span line, int open, Form form, List<Reading> readings) {
    String rest = line.text();
    int kind = open < rest.length() ? OPENING_QUOTES.indexOf(rest.charAt(open)) : -1;
    int close = kind < 0 ? -1 : rest.indexOf(CLOSING_QUOTES.charAt(kind), open + 1);
    if (close > open + 1) {
      boolean isBracketed = form == Form.QUOTED && kind < BRACKETS.length();
      readings.add(
          new Reading(
              line.slice(0, close + 1),
              rest.substring(open + 1, close),
              isBracketed ? Form.BRACKETED : form));
    }
  }

  /**
   * Adds the paths from {@code start} that may end in the word from {@code word} to {@code end}.
   */
  private static void addEndings(
      Span line, int start, int word, int end, Form form, List<Reading> readings) {
    String rest = line.text();
    int hash = rest.indexOf('#', word);
    int last = hash >= 0 && hash < end ? hash : end;
    int first = readings.size();
    for (int at = word + 1; at <= last && readings.size() < first + MAX_ENDINGS; at++) {
      if (at == last || mayEndAt(rest.substring(start, last), at - start)) {
        readings.add(
            first, new Reading(line.slice(0, at), unescape(rest.substring(start, at)), form));
      }
    }
  }

  /** Whether the rest of a word may be the sentence's rather than the name's. */
  private static boolean mayEndAt(String word, int at) {
    char next = word.charAt(at);
    char previous = word.charAt(at - 1);
    if (AtPath.isAsciiLetterOrDigit(next)
        || !(AtPath.isAsciiLetterOrDigit(previous) || previous == '/')) {
      return false;
    }
    boolean nameGoesOn = at + 1 < word.length() && Character.isLetterOrDigit(word.charAt(at + 1));
    if (previous == '/') {
      return at + 1 == word.length() && ".,:;!?)".indexOf(next) >= 0;
    }
    if (next == '.' || next == '_') {
      return !nameGoesOn;
    }
    return "/\\-@".indexOf(next) < 0 || !AtPath.extensionOf(word.substring(0, at)).isEmpty();
  }

  private static String unescape(String written) {
    return written.replace("\\ ", " ").replace("\\_", "_");
  }
}
