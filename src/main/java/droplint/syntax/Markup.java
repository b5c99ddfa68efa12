package droplint.syntax;

/** Measures what a Markdown text will cost to parse. Line ends and list markers count as markup. */
final class Markup {
  private static final int MAX_ON_LINE = 50_000;
  private static final int MAX_IN_ALL = 1_000_000;
  private static final String MARKUP = "\n\r[]<>*_`\\&";

  private Markup() {}

  static boolean isTooMuchIn(String text) {
    int total = 0;
    int onLine = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isMarkup(text, at)) {
        onLine = c == '\n' ? 0 : onLine + 1;
        if (++total > MAX_IN_ALL || onLine > MAX_ON_LINE) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isMarkup(String text, int at) {
    char c = text.charAt(at);
    return (c == ' ' || c == '\t')
        ? followsListMarker(text, at)
        : c < 'a' && MARKUP.indexOf(c) >= 0;
  }

  private static boolean followsListMarker(String text, int at) {
    char last = at > 0 ? text.charAt(at - 1) : ' ';
    return last == '-'
        || last == '+'
        || ((last == '.' || last == ')') && at > 1 && Character.isDigit(text.charAt(at - 2)));
  }
}
