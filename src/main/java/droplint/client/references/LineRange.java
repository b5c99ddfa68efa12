package droplint.client.references;

/** Lines of a text, from 1; both ends are included. */
record LineRange(int first, int last) {
  /** What {@code L5} or {@code L5-9} selects; any other fragment selects everything. */
  static LineRange parse(String fragment) {
    var everything = new LineRange(1, Integer.MAX_VALUE);
    if (!fragment.startsWith("L") || !fragment.matches("L\\d{1,9}(-\\d{0,9})?")) {
      return everything;
    }
    String[] ends = fragment.substring(1).split("-", -1);
    int first = Integer.parseInt(ends[0]);
    String last = ends[ends.length - 1];
    return first == 0
        ? everything
        : new LineRange(first, last.isEmpty() ? first : Integer.parseInt(last));
  }

  /** The lines with their line ends. */
  String select(String text) {
    int start = endOfLines(text, first - 1);
    return text.substring(start, Math.max(start, endOfLines(text, last)));
  }

  private static int endOfLines(String text, int count) {
    int end = 0;
    for (int line = 0; line < count && end < text.length(); line++) {
      int lineEnd = text.indexOf('\n', end);
      end = lineEnd < 0 ? text.length() : lineEnd + 1;
    }
    return end;
  }
}
