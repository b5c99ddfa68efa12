package droplint.syntax;

import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The top-level blocks of a Markdown text, in order. It parses a window at a time, because the tree
 * of a 4 MiB list takes hundreds of megabytes; a long list therefore comes as several.
 */
final class MarkdownBlocks {
  static final int WINDOW = 1 << 16;
  static final int MAX_DEPTH = 64;

  private final String text;
  private final Parser parser;
  private @Nullable Node pending;
  private int windowStart;
  private int nextWindow;

  MarkdownBlocks(String text, Parser.Builder options) {
    this.text = text;
    parser = options.maxOpenBlockParsers(MAX_DEPTH + 1).maxInlineNesting(MAX_DEPTH + 1).build();
  }

  /** Returns null after the last. */
  @Nullable Node next() {
    while (pending == null && nextWindow < text.length()) {
      parseWindow();
    }
    Node block = pending;
    pending = block == null ? null : block.getNext();
    return block;
  }

  /** Where a line of the latest block starts in the text. */
  int startOf(SourceSpan line) {
    return windowStart + line.getInputIndex();
  }

  int endOf(SourceSpan line) {
    return startOf(line) + line.getLength();
  }

  private void parseWindow() {
    windowStart = nextWindow;
    for (int size = WINDOW; nextWindow == windowStart; size *= 2) {
      int lineEnd = text.indexOf('\n', windowStart + size);
      String window = text.substring(windowStart, lineEnd < 0 ? text.length() : lineEnd + 1);
      Node document = parser.parse(window);
      nextWindow += lineEnd < 0 ? window.length() : settle(document, window.length());
      pending = document.getFirstChild();
    }
  }

  /**
   * Leaves the last block or item, which may go on past the window, to the next one.
   *
   * @return how much of the window is done with
   */
  private static int settle(Node document, int length) {
    Node last = document.getLastChild();
    if (last instanceof ListBlock) {
      last = last.getLastChild();
    }
    if (last == null || last.getSourceSpans().isEmpty()) {
      return length;
    }
    SourceSpan first = last.getSourceSpans().get(0);
    int start = first.getInputIndex() - first.getColumnIndex();
    // Of the blocks that fill a window, only these change the meaning of an unindented line.
    if (start == 0 && !(last instanceof FencedCodeBlock || last instanceof HtmlBlock)) {
      return length;
    }
    last.unlink();
    return start;
  }
}
