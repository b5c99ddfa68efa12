package droplint.syntax;

import org.commonmark.internal.InlineParserImpl;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.InlineParserContext;
import org.commonmark.parser.InlineParserFactory;
import org.commonmark.parser.SourceLine;

/**
 * Parses the inline markup of only those blocks that have a {@linkplain AtPath#signsIn sign}, which
 * saves most of the time. commonmark-java offers its own inline parser nowhere but in its internal
 * package.
 */
final class SignedBlocksOnly implements InlineParserFactory {
  @Override
  public InlineParser create(InlineParserContext context) {
    var standard = new InlineParserImpl(context);
    return (lines, block) -> {
      for (SourceLine line : lines.getLines()) {
        if (AtPath.hasSign(line.getContent().toString())) {
          standard.parse(lines, block);
          return;
        }
      }
    };
  }
}
