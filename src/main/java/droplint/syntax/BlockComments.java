package droplint.syntax;

import java.util.ArrayList;
import java.util.List;

/** The HTML comments that Claude Code removes: those that open a top-level Markdown block. */
public final class BlockComments {
  public static final String OPEN = "<!--";
  private static final String CLOSE = "-->";

  private final Span body;
  private final String written;
  private final List<Span> comments = new ArrayList<>();
  private final List<Span> kept = new ArrayList<>();
  private int keptFrom;

  public BlockComments(Span body) {
    this.body = body;
    written = body.text();
    if (written.contains(OPEN)) {
      for (Span block : CommentBlocks.in(body)) {
        strip(block);
      }
    }
    kept.add(body.slice(keptFrom, written.length()));
  }

  /** What is left. If anything was removed, its line ends are LF. */
  public String text() {
    if (comments.isEmpty()) {
      return written;
    }
    var text = new StringBuilder();
    for (Span part : kept) {
      text.append(part.text());
    }
    return text.toString().replace("\r\n", "\n");
  }

  /** Where the parts that are left stand in the file, in order. */
  public List<Span> kept() {
    return kept;
  }

  /** The comments that were removed, markers included. */
  public List<Span> comments() {
    return comments;
  }

  /** A block with nothing but comments goes whole, and with it the line ends that follow. */
  private void strip(Span block) {
    String text = block.text();
    int offset = block.start() - body.start();
    int first = comments.size();
    boolean hasOtherText = false;
    int after = 0;
    for (int open = text.indexOf(OPEN); open >= 0; open = text.indexOf(OPEN, after)) {
      int close = text.indexOf(CLOSE, open + OPEN.length());
      if (close < 0) {
        break;
      }
      hasOtherText |= !text.substring(after, open).isBlank();
      after = close + CLOSE.length();
      comments.add(block.slice(open, after));
    }
    if (hasOtherText || !text.substring(after).isBlank()) {
      for (Span comment : comments.subList(first, comments.size())) {
        remove(comment.start() - body.start(), comment.end() - body.start());
      }
    } else {
      remove(offset, afterLineEnds(offset + text.length()));
    }
  }

  private void remove(int from, int to) {
    if (from > keptFrom) {
      kept.add(body.slice(keptFrom, from));
    }
    keptFrom = to;
  }

  private int afterLineEnds(int from) {
    int at = from;
    while (at < written.length() && (written.charAt(at) == '\n' || written.charAt(at) == '\r')) {
      at++;
    }
    return at;
  }
}
