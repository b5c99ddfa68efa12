package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An {@code @path} as Claude Code reads it.
 *
 * @param span from the {@code @} to the end of what is read
 * @param path without quotes, escapes and fragment
 * @param fragment what follows the first {@code #}
 */
public record AtPath(Span span, String path, String fragment) {
  static AtPath of(Span span, String written) {
    int hash = written.indexOf('#');
    return hash < 0
        ? new AtPath(span, written, "")
        : new AtPath(span, written.substring(0, hash), written.substring(hash + 1));
  }

  /**
   * The offset of every {@code @} that an author may have meant as a reference: all but those that
   * are escaped, inside a word as in an address or a URL, or a word between backticks. Most files
   * have no other, and need no Markdown parser.
   */
  public static List<Integer> signsIn(Span body) {
    String text = body.source().text();
    List<Integer> signs = new ArrayList<>();
    for (int at = text.indexOf('@', body.start());
        at >= 0 && at < body.end();
        at = text.indexOf('@', at + 1)) {
      if (at == body.start() || isSign(text, at)) {
        signs.add(at);
      }
    }
    return signs;
  }

  /** Whether a line has one of those signs. */
  static boolean hasSign(String line) {
    int at = line.indexOf('@');
    while (at > 0 && !isSign(line, at)) {
      at = line.indexOf('@', at + 1);
    }
    return at >= 0;
  }

  private static boolean isSign(String text, int at) {
    char before = text.charAt(at - 1);
    return !isAsciiLetterOrDigit(before) && "\\@/".indexOf(before) < 0 && !isBackticked(text, at);
  }

  /** Even if these two backticks are no pair, the second is then part of the path and spoils it. */
  private static boolean isBackticked(String text, int sign) {
    if (!text.startsWith("`", sign - 1)) {
      return false;
    }
    int end = sign + 1;
    while (end < text.length()
        && (isAsciiLetterOrDigit(text.charAt(end)) || "/._-~".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return text.startsWith("`", end) && !followsCodeSpan(text, sign - 1);
  }

  private static boolean followsCodeSpan(String text, int backtick) {
    return backtick > 0
        && !Unicode.isSpace(text.charAt(backtick - 1))
        && text.charAt(backtick - 1) != '(';
  }

  /** A path's last extension in lower case; empty for {@code Makefile} and {@code .cursorrules}. */
  public static String extensionOf(String path) {
    int dot = path.lastIndexOf('.');
    return dot <= path.lastIndexOf('/') + 1 ? "" : path.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /**
   * Whether a path is written like a file's. A lower-case word alone is a handle or an annotation,
   * even beside a script of that name.
   */
  public static boolean isFileName(String path) {
    return path.indexOf('.') >= 0
        || path.indexOf('/') >= 0
        || !path.equals(path.toLowerCase(Locale.ROOT));
  }

  public static boolean isAsciiLetterOrDigit(char c) {
    return c < 0x80 && Character.isLetterOrDigit(c);
  }
}
