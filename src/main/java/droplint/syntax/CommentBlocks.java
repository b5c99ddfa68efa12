package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Finds the top-level Markdown blocks that a comment opens. */
final class CommentBlocks {
  private CommentBlocks() {}

  static List<Span> in(Span body) {
    // The client's parser sees the byte order mark, so a comment right after it opens no block.
    String lead = body.start() == 0 && body.source().hasBom() ? "\uFEFF" : "";
    String text = lead + body.text();
    var blocks =
        new MarkdownBlocks(
            text,
            Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS)
                .inlineParserFactory(context -> (lines, block) -> {}));
    List<Span> found = new ArrayList<>();
    int lastComment = text.lastIndexOf(BlockComments.OPEN);
    for (var block = blocks.next(); block != null; block = blocks.next()) {
      List<SourceSpan> lines = block.getSourceSpans();
      int start =
          lines.isEmpty() ? 0 : blocks.startOf(lines.get(0)) - lines.get(0).getColumnIndex();
      if (start > lastComment) {
        break;
      }
      if (block instanceof HtmlBlock html
          && html.getLiteral().stripLeading().startsWith(BlockComments.OPEN)) {
        int end = blocks.endOf(lines.get(lines.size() - 1));
        found.add(body.slice(start - lead.length(), end - lead.length()));
      }
    }
    return found;
  }
}
