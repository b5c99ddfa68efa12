package droplint.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Which parts of a Markdown text are prose, and which of them Claude Code scans for imports. */
public final class Markdown {
  /** Completes "was not checked because". */
  public static final String PAST_LIMITS =
      "its Markdown is past droplint's limits of 64 levels of nesting, 50,000 markup characters"
          + " on one line and 1,000,000 in all";

  private static final List<String> CODE_TAGS = List.of("<pre", "<code", "<script", "<style");

  /** What a character is part of. */
  public enum Place {
    /** Code, a comment, struck text, or the markup itself: an {@code @} here is only shown. */
    QUOTED,
    TEXT,
    HTML_BLOCK,
    /** A link's destination, or any part of an image. */
    LINK_TARGET
  }

  private final Span body;
  private final String text;
  private final MarkdownBlocks blocks;
  private final Place[] places;
  private final List<Span> runs = new ArrayList<>();

  private Markdown(Span body) {
    this.body = body;
    this.text = body.text();
    // Without extensions: the client knows neither tables nor strikethrough.
    this.blocks =
        new MarkdownBlocks(
            withStandardTagNames(text),
            Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .inlineParserFactory(new SignedBlocksOnly()));
    this.places = new Place[text.length()];
    Arrays.fill(places, Place.QUOTED);
  }

  /** Returns null for a text that is {@linkplain #PAST_LIMITS past the limits}. */
  public static @Nullable Markdown parse(Span body) {
    var markdown = new Markdown(body);
    if (Markup.isTooMuchIn(markdown.text)) {
      return null;
    }
    for (Node block = markdown.blocks.next(); block != null; block = markdown.blocks.next()) {
      if (!markdown.visit(block, 1)) {
        return null;
      }
    }
    markdown.quoteStruckText();
    return markdown;
  }

  /** The stretches that are scanned, in the client's order. Those of a list item overlap. */
  public List<Span> runs() {
    return runs;
  }

  /**
   * The place of an offset into the source; only right in a block that has a {@linkplain
   * AtPath#signsIn sign}.
   */
  public Place placeOf(int offset) {
    return offset >= body.start() && offset < body.end()
        ? places[offset - body.start()]
        : Place.QUOTED;
  }

  /** The client allows {@code _} in the name of a tag, and CommonMark {@code -}. */
  private static String withStandardTagNames(String text) {
    char[] standard = null;
    for (int open = text.indexOf('<'); open >= 0; open = text.indexOf('<', open + 1)) {
      boolean opensWord = open == 0 || Unicode.isSpace(text.charAt(open - 1));
      int at = text.startsWith("</", open) ? open + 2 : open + 1;
      for (; opensWord && at < text.length() && isInTagName(text.charAt(at)); at++) {
        if (text.charAt(at) == '_') {
          standard = standard == null ? text.toCharArray() : standard;
          standard[at] = '-';
        }
      }
    }
    return standard == null ? text : new String(standard);
  }

  private static boolean isInTagName(char c) {
    return AtPath.isAsciiLetterOrDigit(c) || c == '_' || c == '-';
  }

  /** Returns false if the tree is too deep. */
  private boolean visit(Node node, int depth) {
    if (depth > MarkdownBlocks.MAX_DEPTH) {
      return false;
    }
    if (node instanceof Text) {
      mark(node, Place.TEXT);
      scan(node);
    } else if (node instanceof Paragraph
        && node.getParent() instanceof ListItem
        && node.getFirstChild() != null) {
      scan(node);
    } else if (node instanceof HtmlBlock && !node.getSourceSpans().isEmpty()) {
      visitHtml(node.getSourceSpans());
    } else if (node instanceof Link || node instanceof Image) {
      mark(node, Place.LINK_TARGET);
    } else if (node instanceof Code || node instanceof HtmlInline) {
      // They may be in a link's text, which is marked by now.
      mark(node, Place.QUOTED);
    }
    if (node instanceof Image) {
      return true;
    }
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      if (!visit(child, depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private void visitHtml(List<SourceSpan> lines) {
    int start = blocks.startOf(lines.get(0));
    int end = blocks.endOf(lines.get(lines.size() - 1));
    String block = text.substring(start, end);
    String opening = block.stripLeading();
    if (opening.startsWith("<!--")) {
      scanBetweenComments(block, start);
      return;
    }
    for (String tag : CODE_TAGS) {
      if (opening.regionMatches(true, 0, tag + ">", 0, tag.length() + 1)
          || opening.regionMatches(true, 0, tag + " ", 0, tag.length() + 1)) {
        return;
      }
    }
    mark(start, end, Place.HTML_BLOCK);
    quoteBetween(block, start, "<!--", "-->");
    quoteBetween(block, start, "<code>", "</code>");
    quoteBetween(block, start, "<example>", "</example>");
    quoteBetween(block, start, "=\"", "\"");
    quoteBetween(block, start, "```", "```");
    quoteBetween(block.replace("```", "   "), start, "`", "`");
  }

  /** What follows a comment on its last line is scanned as it stands. */
  private void scanBetweenComments(String block, int offset) {
    for (int close = block.indexOf("-->"); close >= 0; ) {
      int start = close + "-->".length();
      int open = block.indexOf("<!--", start);
      int end = open < 0 ? block.length() : open;
      mark(offset + start, offset + end, Place.TEXT);
      runs.add(body.slice(offset + start, offset + end));
      close = open < 0 ? -1 : block.indexOf("-->", open);
    }
  }

  private void quoteStruckText() {
    for (int open = text.indexOf("~~"); open >= 0; ) {
      int close = text.indexOf("~~", open + 2);
      boolean struck =
          close >= 0
              && places[open] != Place.QUOTED
              && text.substring(open, close).indexOf('\n') < 0;
      if (struck) {
        mark(open, close, Place.QUOTED);
      }
      open = struck ? text.indexOf("~~", close + 2) : close;
    }
  }

  /** The parser leaves an HTML block whole, but its author quotes in it as anywhere else. */
  private void quoteBetween(String block, int offset, String opener, String closer) {
    for (int open = block.indexOf(opener); open >= 0; ) {
      int close = block.indexOf(closer, open + opener.length());
      int end = close < 0 ? block.length() : close + closer.length();
      mark(offset + open, offset + end, Place.QUOTED);
      open = block.indexOf(opener, end);
    }
  }

  private void scan(Node node) {
    for (SourceSpan line : node.getSourceSpans()) {
      runs.add(body.slice(blocks.startOf(line), blocks.endOf(line)));
    }
  }

  private void mark(Node node, Place place) {
    for (SourceSpan line : node.getSourceSpans()) {
      mark(blocks.startOf(line), blocks.endOf(line), place);
    }
  }

  private void mark(int start, int end, Place place) {
    Arrays.fill(places, start, end, place);
  }
}
