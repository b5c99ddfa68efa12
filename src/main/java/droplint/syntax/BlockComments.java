package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** The HTML comments that Claude Code removes: those that open a top-level Markdown block. */
public final class BlockComments {
  public static final String OPEN = "<!--";
  private static final String CLOSE = "-->";

  private final String text;
  private final List<Span> comments = new ArrayList<>();

  /** Line ends become LF in a text that has any comment, removed or not. */
  public BlockComments(Span body) {
    String written = body.text();
    if (!written.contains(OPEN)) {
      text = written;
      return;
    }
    // The client's parser sees the byte order mark, so a comment right after it opens no block.
    int lead = body.start() == 0 && body.source().hasBom() ? 1 : 0;
    var kept = new StringBuilder();
    int copied = 0;
    for (var block = blocksOf(lead == 0 ? written : "x" + written).getFirstChild();
        block != null;
        block = block.getNext()) {
      if (block instanceof HtmlBlock html && html.getLiteral().stripLeading().startsWith(OPEN)) {
        List<SourceSpan> lines = block.getSourceSpans();
        var last = lines.get(lines.size() - 1);
        int start = lines.get(0).getInputIndex() - lead;
        int end = last.getInputIndex() + last.getLength() - lead;
        String rest = withoutComments(body.slice(start, end));
        kept.append(written, copied, start).append(rest.isBlank() ? "" : rest);
        copied = rest.isBlank() ? afterLineEnds(written, end) : end;
      }
    }
    text = kept.append(written, copied, written.length()).toString().replace("\r\n", "\n");
  }

  /** What is left. */
  public String text() {
    return text;
  }

  /** What was removed, markers included. */
  public List<Span> comments() {
    return comments;
  }

  private static org.commonmark.node.Node blocksOf(String markdown) {
    return Parser.builder()
        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
        .inlineParserFactory(context -> (lines, block) -> {})
        .build()
        .parse(markdown);
  }

  private String withoutComments(Span block) {
    String written = block.text();
    var rest = new StringBuilder();
    int copied = 0;
    for (int open = written.indexOf(OPEN); open >= 0; open = written.indexOf(OPEN, copied)) {
      int close = written.indexOf(CLOSE, open + OPEN.length());
      if (close < 0) {
        break;
      }
      rest.append(written, copied, open);
      copied = close + CLOSE.length();
      comments.add(block.slice(open, copied));
    }
    return rest.append(written, copied, written.length()).toString();
  }

  private static int afterLineEnds(String text, int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) == '\n' || text.charAt(at) == '\r')) {
      at++;
    }
    return at;
  }
}
