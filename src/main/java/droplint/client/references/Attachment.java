package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.syntax.AtPath;
import droplint.syntax.Tokens;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of a mentioned file.
 *
 * @param text what is attached
 * @param tokens the estimate for all that the mention selects
 * @param bound the limit that the fate refers to: bytes, or the lines that are kept
 * @param modelIsTold whether the model learns that nothing was attached
 */
public record Attachment(
    Fate fate, String text, int tokens, long bytes, int bound, boolean modelIsTold) {
  /** How much arrives, and why. */
  public enum Fate {
    WHOLE,
    /** An image, document or notebook, whose tokens cannot be told from its text. */
    MEDIA,
    /** Whole by the estimate, but perhaps not by a real tokenizer. */
    NEAR_LIMIT,
    FIRST_LINES,
    TOO_MANY_TOKENS,
    TOO_MANY_BYTES,
    BINARY,
    EMPTY_RANGE
  }

  /** Returns null for a file that droplint cannot read. */
  static @Nullable Attachment of(Launch launch, Path file, String fragment, TokenLimit limit) {
    ClientData data = launch.data();
    long bytes = launch.workspace().size(file);
    String extension = AtPath.extensionOf(PathText.name(file));
    if (data.names("references.mentionMedia").contains(extension)) {
      return new Attachment(Fate.MEDIA, "", 0, bytes, 0, false);
    }
    if (data.names("references.mentionRefused").contains(extension)) {
      return new Attachment(Fate.BINARY, "", 0, bytes, 0, false);
    }
    int maxBytes = data.number("references.mentionMaxBytes");
    if (bytes > maxBytes) {
      boolean told = data.has("references.mentionTellsOfBytes");
      return new Attachment(Fate.TOO_MANY_BYTES, "", 0, bytes, maxBytes, told);
    }
    if (data.names("references.mentionNotebooks").contains(extension)) {
      return new Attachment(Fate.MEDIA, "", 0, bytes, 0, false);
    }
    Source source = launch.workspace().read(file);
    if (source == null) {
      return null;
    }
    String whole = source.text().replace("\r\n", "\n");
    String selected = LineRange.parse(fragment).select(whole);
    return selected.isEmpty() && !whole.isBlank()
        ? new Attachment(Fate.EMPTY_RANGE, "", 0, bytes, source.lineCount(), false)
        : ofText(data, selected, bytes, limit);
  }

  private static Attachment ofText(ClientData data, String text, long bytes, TokenLimit limit) {
    int tokens = Tokens.estimate(text);
    if (fits(data, text, limit)) {
      boolean near = isCounted(data, text, limit) && limit.isApproachedBy(tokens);
      return new Attachment(near ? Fate.NEAR_LIMIT : Fate.WHOLE, text, tokens, bytes, 0, false);
    }
    int lines = data.number("references.mentionFallbackLines");
    String head = new LineRange(1, lines).select(text);
    return fits(data, head, limit)
        ? new Attachment(Fate.FIRST_LINES, head, tokens, bytes, lines, true)
        : new Attachment(
            Fate.TOO_MANY_TOKENS,
            "",
            tokens,
            bytes,
            0,
            data.has("references.mentionTellsOfTokens"));
  }

  private static boolean fits(ClientData data, String text, TokenLimit limit) {
    return !isCounted(data, text, limit) || Tokens.estimate(text) <= limit.tokens();
  }

  /** The client does not ask for the token count of a text that is plainly short enough. */
  private static boolean isCounted(ClientData data, String text, TokenLimit limit) {
    return Math.round(text.length() / data.decimal("references.mentionUnitsPerToken"))
        > limit.tokens() / data.decimal("references.mentionGateDivisor");
  }
}
