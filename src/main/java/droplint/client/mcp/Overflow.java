package droplint.client.mcp;

import droplint.syntax.Span;
import droplint.syntax.Unicode;

/**
 * A text that is longer than a cap.
 *
 * @param span from the first character past the cap to the end of the text
 * @param length as the client counts it
 * @param lost the text past the cap
 * @param inForce false if only older releases, with their lower cap, cut it
 */
public record Overflow(Span span, int length, int cap, String lost, boolean inForce) {
  static Overflow of(SentText text, int cap, boolean inForce) {
    int kept = Unicode.head(text.value(), cap).length();
    return new Overflow(
        text.spanFrom(kept), text.value().length(), cap, text.value().substring(kept), inForce);
  }
}
