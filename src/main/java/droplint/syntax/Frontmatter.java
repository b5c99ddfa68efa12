package droplint.syntax;

import droplint.workspace.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Markdown file's leading block, read as Claude Code reads it: as YAML, and if that fails once
 * more after {@link FrontmatterRepair}. Spans point into the file as it is saved.
 *
 * @param block the text between the fences, or null if the client sees no frontmatter
 * @param keys what the client gets from the block: an empty mapping if it gets nothing
 * @param body what follows the block, or the whole file
 * @param fault why every key is lost, if both passes fail
 * @param firstFault why the first pass fails, whether or not the second succeeds
 */
public record Frontmatter(
    @Nullable Span block,
    Node keys,
    Span body,
    Yaml.@Nullable Fault fault,
    Yaml.@Nullable Fault firstFault) {
  public static final String FENCE = "---";

  /**
   * What differs between releases.
   *
   * @param keepsCommentedQuote whether the repair leaves {@code "text" # comment} alone
   */
  public record Dialect(boolean dropsBom, boolean repairsCrlf, boolean keepsCommentedQuote) {}

  public static Frontmatter parse(Source source, Dialect dialect) {
    boolean isReadable = !source.encoding().isUtf16() && (!source.hasBom() || dialect.dropsBom());
    String text = source.text();
    int start = isReadable ? afterOpeningFence(text) : -1;
    int end = start < 0 ? -1 : text.indexOf(FENCE, start);
    Node none = new Node.Mapping(List.of(), new Span(source, 0, 0));
    if (end < 0) {
      return new Frontmatter(null, none, new Span(source, 0, text.length()), null, null);
    }
    var block = new Span(source, start, end);
    Yaml first = Yaml.parse(block);
    Yaml last =
        first.fault() == null || first.fault().pastLimit()
            ? first
            : FrontmatterRepair.parse(block, dialect);
    Yaml.Fault fault = last.fault();
    boolean isPastLimit = fault != null && fault.pastLimit();
    return new Frontmatter(
        block,
        last.root() instanceof Node.Mapping keys ? keys : none,
        new Span(source, endOfFenceLine(text, end + FENCE.length()), text.length()),
        isPastLimit ? null : fault,
        isPastLimit ? fault : first.fault());
  }

  /** The length of the block in UTF-16 units. */
  public int length() {
    return block == null ? 0 : block.end() - block.start();
  }

  /** Which of droplint's limits the block is past, if any. Its keys are then unknown. */
  public @Nullable String limitPassed() {
    return firstFault != null && firstFault.pastLimit() ? firstFault.problem() : null;
  }

  /** Where the block starts, or -1 if the text does not open with a fence. */
  private static int afterOpeningFence(String text) {
    int start = text.startsWith(FENCE) ? endOfFenceLine(text, FENCE.length()) : -1;
    return start == FENCE.length() ? -1 : start;
  }

  /** The offset after the last line break in the white space at an offset, or that offset. */
  private static int endOfFenceLine(String text, int from) {
    int end = from;
    for (int at = from; at < text.length() && Unicode.isSpace(text.charAt(at)); at++) {
      end = text.charAt(at) == '\n' ? at + 1 : end;
    }
    return end;
  }
}
