package droplint.report;

import droplint.rules.Severity;
import droplint.syntax.Columns;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Draws one line of source with marks under a span. */
final class Excerpts {
  private static final int WIDTH = 96;
  private static final int LEAD = 40;

  /** More than is shown after a span's start, plus how far ahead masking looks. */
  private static final int REACH = 4096;

  private final Style style;
  private final IdentityHashMap<Source, String> masked = new IdentityHashMap<>();

  Excerpts(Style style) {
    this.style = style;
  }

  /**
   * Two lines, or at most the label for a span without text.
   *
   * @param severity the finding's for its own place, null for a related one
   */
  String draw(Span span, int gutter, @Nullable Severity severity, String label) {
    Source source = span.source();
    String margin = " ".repeat(gutter) + style.frame(" | ");
    int lineStart = source.startOfLine(span.line());
    int lineEnd = source.endOfLine(span.line());
    if (lineStart == lineEnd) {
      return label.isEmpty() ? "" : margin + paint(severity, Style.defuse(label)) + "\n";
    }
    String text = shownText(span);
    int start = Math.min(span.start(), lineEnd);
    boolean fits = reach(text, lineStart, lineEnd, WIDTH) == lineEnd;
    int from = fits ? lineStart : reach(text, start, lineStart, LEAD);
    int to = Math.max(start, reach(text, from, lineEnd, WIDTH));
    String before = (from > lineStart ? "…" : "") + Style.defuse(text.substring(from, start));
    String marked = Style.defuse(text.substring(start, Math.max(start, Math.min(span.end(), to))));
    String line =
        (from > lineStart ? "…" : "")
            + Style.defuse(text.substring(from, to))
            + (to < lineEnd ? "…" : "");
    String number = Integer.toString(span.line());
    String marks = (severity == null ? "-" : "^").repeat(Math.max(1, Columns.width(marked)));
    return style.frame(" ".repeat(gutter - number.length()) + number + " | ")
        + line
        + "\n"
        + margin
        + " ".repeat(Columns.width(before))
        + paint(severity, marks + (label.isEmpty() ? "" : " " + Style.defuse(label)))
        + "\n";
  }

  /** The start of a span's text, to tell the members of a group apart. */
  String glimpse(Span span) {
    int end =
        Math.min(Math.min(span.end(), span.start() + WIDTH), span.source().endOfLine(span.line()));
    String text = shownText(span).substring(span.start(), Math.max(span.start(), end));
    return style.dim(Style.defuse(Unicode.head(text, LEAD)) + (text.length() > LEAD ? "…" : ""));
  }

  /**
   * The file's masked text, at least up to what is shown of the span: masking megabytes is slow.
   */
  private String shownText(Span span) {
    String whole = span.source().text();
    int needed = Math.min(whole.length(), span.start() + REACH);
    String text = masked.get(span.source());
    if (text == null || text.length() < needed) {
      text = Secrets.masked(whole.substring(0, Math.min(whole.length(), 2 * needed)));
      masked.put(span.source(), text);
    }
    return text;
  }

  private String paint(@Nullable Severity severity, String text) {
    return severity == null ? style.frame(text) : style.of(severity, text);
  }

  /** How far some columns go from one offset towards another, in either direction. */
  private static int reach(String text, int from, int limit, int columns) {
    int at = from;
    for (int used = 0; at != limit && used < columns; ) {
      int next = text.offsetByCodePoints(at, limit > from ? 1 : -1);
      next = limit > from ? Math.min(next, limit) : Math.max(next, limit);
      // A mark of no width counts too, or a run of them would have no end.
      used += Math.max(1, Columns.width(text.substring(Math.min(at, next), Math.max(at, next))));
      at = next;
    }
    return at;
  }
}
