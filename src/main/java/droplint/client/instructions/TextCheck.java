package droplint.client.instructions;

import droplint.client.Ledger;
import droplint.syntax.BlockComments;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Encoding;
import droplint.workspace.Source;

/** Finds the text that a loading file loses to its encoding, a leading rule or an open comment. */
final class TextCheck {
  private TextCheck() {}

  static void checkEncoding(Source source, Ledger ledger) {
    if (source.encoding().isUtf16()) {
      ledger.report(new Garbled(Span.firstLine(source)));
    } else if (source.encoding() == Encoding.INVALID_UTF_8) {
      ledger.report(new Garbled(new Span(source, 0, source.text().length()).narrowTo("\uFFFD")));
    }
  }

  static void checkFrontmatter(Content content, Ledger ledger) {
    Span block = content.frontmatter().block();
    if (block != null && isProse(block.text())) {
      ledger.report(
          new TextHidden(Span.firstLine(block.source()), TextHidden.Reason.FRONTMATTER, block));
    }
  }

  static void checkComments(Content content, Ledger ledger) {
    for (Span comment : content.removedComments()) {
      // A second marker on the first line is quoted or doubled, and hides no line.
      String text = comment.text();
      int lineEnd = text.indexOf('\n');
      if (lineEnd >= 0 && text.indexOf(BlockComments.OPEN, lineEnd) >= 0) {
        Span opening = comment.slice(0, BlockComments.OPEN.length());
        ledger.report(new TextHidden(opening, TextHidden.Reason.COMMENT, comment));
      }
    }
  }

  /** Whether a block has text other than {@code #} lines, but no line that starts with a key. */
  private static boolean isProse(String block) {
    boolean hasText = false;
    for (String line : block.split("\n", -1)) {
      String text = Unicode.trim(line);
      if (text.matches("(?s)[\"']?[A-Za-z_][\\w.-]*+[\"']? *+:.*")) {
        return false;
      }
      hasText |= !text.isEmpty() && !text.startsWith("#");
    }
    return hasText;
  }
}
