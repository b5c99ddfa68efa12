package droplint.syntax;

import java.util.ArrayList;
import java.util.List;

/** Finds what Claude Code takes for imports in a Markdown text. */
public final class ImportScanner {
  private ImportScanner() {}

  /**
   * The candidates in the order in which they load. In a list item one {@code @} may give two.
   *
   * @param forgiven the characters that are dropped from the end of a {@code .md} path
   */
  public static List<AtPath> scan(Markdown markdown, String forgiven) {
    List<AtPath> candidates = new ArrayList<>();
    for (Span run : markdown.runs()) {
      String text = run.source().text();
      boolean mayStart = true;
      for (int at = run.start(); at < run.end(); at++) {
        char c = text.charAt(at);
        if (c == '@' && mayStart) {
          int end = endOfPath(text, at + 1, run.end());
          AtPath candidate = read(new Span(run.source(), at, end), forgiven);
          if (mayBegin(candidate.path())) {
            candidates.add(candidate);
          }
          at = end - 1;
          mayStart = false;
        } else if (isEscape(text, at, run.end())) {
          at++;
          mayStart = true;
        } else {
          mayStart = Unicode.isSpace(c);
        }
      }
    }
    return candidates;
  }

  /** Whether an import may begin as this path does. */
  public static boolean mayBegin(String path) {
    return !path.isEmpty()
        && (AtPath.isAsciiLetterOrDigit(path.charAt(0))
            || "._-".indexOf(path.charAt(0)) >= 0
            || path.startsWith("~/")
            || (path.startsWith("/") && path.length() > 1));
  }

  /** Whether a backslash at this offset escapes a punctuation character. */
  static boolean isEscape(String text, int at, int limit) {
    if (text.charAt(at) != '\\' || at + 1 >= limit) {
      return false;
    }
    char next = text.charAt(at + 1);
    return next > ' ' && next < 0x7F && !Character.isLetterOrDigit(next);
  }

  private static int endOfPath(String text, int start, int limit) {
    int at = start;
    while (at < limit && !Unicode.isSpace(text.charAt(at))) {
      if (text.charAt(at) != '\\') {
        at++;
      } else if (at + 1 < limit && text.charAt(at + 1) == ' ') {
        at += 2;
      } else {
        break;
      }
    }
    return at;
  }

  private static AtPath read(Span span, String forgiven) {
    AtPath whole = AtPath.of(span, span.text().substring(1).replace("\\ ", " "));
    String path = whole.path();
    int end = path.length();
    while (end > 0 && forgiven.indexOf(path.charAt(end - 1)) >= 0) {
      end--;
    }
    if (!path.regionMatches(true, end - ".md".length(), ".md", 0, ".md".length())) {
      return whole;
    }
    int dropped = whole.fragment().isEmpty() ? path.length() - end : 0;
    return new AtPath(
        new Span(span.source(), span.start(), span.end() - dropped),
        path.substring(0, end),
        whole.fragment());
  }
}
