package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * Finds the top-level Markdown blocks that a comment opens. It parses a window at a time, because
 * the tree of a 4 MiB list takes hundreds of megabytes.
 */
final class CommentBlocks {
  static final int WINDOW = 1 << 16;
  private static final int MAX_DEPTH = 64;

  private CommentBlocks() {}

  static List<Span> in(Span body) {
    // The client's parser sees the byte order mark, so a comment right after it opens no block.
    String lead = body.start() == 0 && body.source().hasBom() ? "\uFEFF" : "";
    String text = lead + body.text();
    Parser parser =
        Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(MAX_DEPTH)
            .inlineParserFactory(context -> (lines, block) -> {})
            .build();
    List<Span> found = new ArrayList<>();
    int lastComment = text.lastIndexOf(BlockComments.OPEN);
    int size = WINDOW;
    for (int from = 0; from <= lastComment; ) {
      int lineEnd = text.indexOf('\n', from + size);
      String window = text.substring(from, lineEnd < 0 ? text.length() : lineEnd + 1);
      var document = parser.parse(window);
      int settled = lineEnd < 0 ? window.length() : settledLength(document, window.length());
      for (var block = document.getFirstChild(); block != null; block = block.getNext()) {
        if (block instanceof HtmlBlock html
            && startOf(html) < settled
            && html.getLiteral().stripLeading().startsWith(BlockComments.OPEN)) {
          int offset = from - lead.length();
          found.add(body.slice(offset + startOf(html), offset + endOf(html)));
        }
      }
      from += settled;
      size = settled == 0 ? size * 2 : WINDOW;
    }
    return found;
  }

  /** The last block may go on past the window, and so is left to the next one. */
  private static int settledLength(org.commonmark.node.Node document, int length) {
    var last = document.getLastChild();
    if (last instanceof ListBlock) {
      last = last.getLastChild();
    }
    if (last == null || last.getSourceSpans().isEmpty()) {
      return length;
    }
    // Of the blocks that fill a window, only these can hide a comment at the start of a line.
    boolean mustBeWhole = last instanceof FencedCodeBlock || last instanceof HtmlBlock;
    return startOf(last) > 0 || mustBeWhole ? startOf(last) : length;
  }

  private static int startOf(org.commonmark.node.Node block) {
    SourceSpan first = block.getSourceSpans().get(0);
    return first.getInputIndex() - first.getColumnIndex();
  }

  private static int endOf(HtmlBlock block) {
    List<SourceSpan> lines = block.getSourceSpans();
    SourceSpan last = lines.get(lines.size() - 1);
    return last.getInputIndex() + last.getLength();
  }
}
