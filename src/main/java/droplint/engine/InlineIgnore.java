package droplint.engine;

import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@code droplint-ignore} comment's wish for one rule.
 *
 * @param name the rule's id as written
 * @param lastLine the last line that it covers
 */
record InlineIgnore(Span name, int firstLine, int lastLine) {
  private static final String MARKER = "droplint-ignore";
  private static final String WHOLE_FILE = "-file";
  private static final int MAX_IN_FILE = 1000;
  private static final int MAX_ENTRY_LINES = 1000;

  /** The ignores in a Markdown file's HTML comments and frontmatter comments. */
  static List<InlineIgnore> in(Source source) {
    String text = source.text();
    if (!text.contains(MARKER)) {
      return List.of();
    }
    List<InlineIgnore> ignores = new ArrayList<>();
    boolean inFrontmatter = text.stripLeading().startsWith("---");
    int dashedLines = 0;
    String fence = "";
    for (int number = 1; number <= source.lineCount() && ignores.size() < MAX_IN_FILE; number++) {
      Span line = lineOf(source, number);
      String content = line.text().strip();
      if (content.startsWith("---") && ++dashedLines == 2) {
        inFrontmatter = false;
      }
      if (!fence.isEmpty()) {
        fence = content.startsWith(fence) ? "" : fence;
      } else if (content.startsWith("```") || content.startsWith("~~~")) {
        fence = content.substring(0, 3);
      } else {
        addFrom(line, inFrontmatter ? "#" : "<!--", ignores);
      }
    }
    return ignores;
  }

  boolean covers(Span span) {
    return span.line() >= firstLine && span.line() <= lastLine;
  }

  private static void addFrom(Span line, String opener, List<InlineIgnore> ignores) {
    String text = line.text();
    int marker = text.indexOf(MARKER);
    String before = marker < 0 ? "" : text.substring(0, marker).stripTrailing();
    boolean inCodeSpan = (before.length() - before.replace("`", "").length()) % 2 == 1;
    if (!before.endsWith(opener) || inCodeSpan) {
      return;
    }
    int at = marker + MARKER.length();
    Source source = line.source();
    int first = line.line();
    int last = first;
    if (text.startsWith(WHOLE_FILE, at)) {
      at += WHOLE_FILE.length();
      first = 1;
      last = source.lineCount();
    } else if (before.strip().equals(opener)) {
      last = endOfNextEntry(source, first);
    }
    // The names end where the reason or the comment's close begins.
    while (ignores.size() < MAX_IN_FILE
        && at < text.length()
        && (text.charAt(at) == ' ' || text.charAt(at) == ',')) {
      int start = ++at;
      while (at < text.length()
          && " ,:".indexOf(text.charAt(at)) < 0
          && !text.startsWith("--", at)) {
        at++;
      }
      if (at > start) {
        ignores.add(new InlineIgnore(line.slice(start, at), first, last));
      }
    }
  }

  /** The next line with text, and the lines that are indented under it. */
  private static int endOfNextEntry(Source source, int commentLine) {
    int last = commentLine;
    int indent = -1;
    int limit = Math.min(source.lineCount(), commentLine + MAX_ENTRY_LINES);
    for (int number = commentLine + 1; number <= limit; number++) {
      String text = lineOf(source, number).text();
      int depth = text.length() - text.stripLeading().length();
      if (!text.isBlank()) {
        if (indent >= 0 && depth <= indent) {
          break;
        }
        indent = indent < 0 ? depth : indent;
        last = number;
      }
    }
    return last;
  }

  private static Span lineOf(Source source, int number) {
    return new Span(source, source.startOfLine(number), source.endOfLine(number));
  }
}
