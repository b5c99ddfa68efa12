package droplint.client.mcp;

import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.text.Normalizer;

/** A string of a snapshot as the client measures and sends it, tied to its place in the file. */
final class SentText {
  /** Normalising a run of combining marks takes quadratic time, and no real one is this long. */
  private static final int LONGEST_CLUSTER = 64;

  private final Node.Text written;
  private final String value;

  private SentText(Node.Text written, String value) {
    this.written = written;
    this.value = value;
  }

  /** Server instructions are sent as they are. */
  static SentText raw(Node.Text written) {
    return new SentText(written, written.value());
  }

  /** Tool names and descriptions are NFKC-normalised and lose their invisible characters. */
  static SentText cleaned(Node.Text written) {
    var sent = new StringBuilder();
    clean(written.value(), Integer.MAX_VALUE, sent);
    return new SentText(written, sent.toString());
  }

  String value() {
    return value;
  }

  /** The written text from the character that becomes unit {@code index} of the value. */
  Span spanFrom(int index) {
    String text = written.value();
    int from = text.equals(value) ? index : clean(text, index, new StringBuilder());
    Span whole = written.span();
    return new Span(whole.source(), Json.offsetOf(written, from), whole.end() - 1);
  }

  /** Cleans cluster by cluster, and returns the start of the first that passes {@code room}. */
  private static int clean(String text, int room, StringBuilder sent) {
    int start = 0;
    while (start < text.length()) {
      int end = start + Character.charCount(text.codePointAt(start));
      while (end < text.length()
          && end - start < LONGEST_CLUSTER
          && joinsPrevious(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      }
      if (end == start + 1 && text.charAt(start) < 0x80) {
        sent.append(text.charAt(start));
      } else {
        appendVisible(Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFKC), sent);
      }
      if (sent.length() > room) {
        break;
      }
      start = end;
    }
    return start;
  }

  /** Marks, and the vowels and final consonants of Hangul, compose with what precedes them. */
  private static boolean joinsPrevious(int c) {
    if (c < 0x300) {
      return false;
    }
    int first = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKD).codePointAt(0);
    int type = Character.getType(first);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || (first >= 0x1160 && first <= 0x11FF);
  }

  private static void appendVisible(String text, StringBuilder sent) {
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      int type = Character.getType(c);
      // The client knows emoji that are newer than this Java's Unicode tables.
      boolean unassigned = type == Character.UNASSIGNED && (c < 0x1F300 || c > 0x1FAFF);
      if (type != Character.FORMAT && type != Character.PRIVATE_USE && !unassigned) {
        sent.appendCodePoint(c);
      }
    }
  }
}
