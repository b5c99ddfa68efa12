package droplint.syntax;

import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;

/** Finds what Claude Code takes for mentions. It reads plain text and knows no Markdown. */
public final class MentionScanner {
  private static final String SENTENCE_ENDS = "。、？！";

  private MentionScanner() {}

  /**
   * The candidates in the order in which they are looked up: quoted ones first.
   *
   * @param signs the body's {@link AtPath#signsIn signs}
   */
  public static List<AtPath> scan(Span body, List<Integer> signs) {
    Source source = body.source();
    String text = source.text();
    List<AtPath> quoted = new ArrayList<>();
    List<AtPath> bare = new ArrayList<>();
    int endOfWord = 0;
    for (int sign : signs) {
      if (sign < endOfWord || !(sign == body.start() || mayFollow(text.charAt(sign - 1)))) {
        continue;
      }
      if (text.startsWith("\"", sign + 1)) {
        int close = text.indexOf('"', sign + 2);
        if (close > sign + 2 && close < body.end()) {
          quoted.add(AtPath.of(new Span(source, sign, close + 1), text.substring(sign + 2, close)));
        }
        continue;
      }
      int end = sign + 1;
      for (endOfWord = end;
          endOfWord < body.end() && !Unicode.isSpace(text.charAt(endOfWord));
          endOfWord++) {
        end = mayEndWith(text.charAt(endOfWord)) ? endOfWord + 1 : end;
      }
      if (end > sign + 1) {
        bare.add(AtPath.of(new Span(source, sign, end), text.substring(sign + 1, end)));
      }
    }
    quoted.addAll(bare);
    return quoted;
  }

  /** Whether a mention's {@code @} may come after this character. */
  public static boolean mayFollow(char c) {
    return Unicode.isSpace(c) || SENTENCE_ENDS.indexOf(c) >= 0;
  }

  /** A mention without quotes is cut back to the last such character of its word. */
  public static boolean mayEndWith(char c) {
    return AtPath.isAsciiLetterOrDigit(c) || c == '_';
  }
}
