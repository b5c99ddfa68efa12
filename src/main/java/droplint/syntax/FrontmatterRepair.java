package droplint.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Claude Code's second attempt at a block that is no valid YAML: it quotes risky values. */
final class FrontmatterRepair {
  private static final String RISKY = "{}[]*&#!|>%@`";
  private static final int SPACES_PER_TAB = 2;

  private final Span block;
  private final String text;
  private final Frontmatter.Dialect dialect;
  private final boolean quotesCrlf;
  private final MappedText.Builder repaired;

  private FrontmatterRepair(Span block, Frontmatter.Dialect dialect, boolean quotesCrlf) {
    this.quotesCrlf = quotesCrlf;
    this.block = block;
    this.text = block.text();
    this.dialect = dialect;
    this.repaired = new MappedText.Builder(block);
  }

  /** The outcome of the second pass. Lines that end in CRLF are quoted only as a last resort. */
  static Yaml parse(Span block, Frontmatter.Dialect dialect) {
    Yaml outcome = Objects.requireNonNull(new FrontmatterRepair(block, dialect, false).read());
    if (outcome.fault() == null || !dialect.repairsCrlf() || !block.text().contains("\r\n")) {
      return outcome;
    }
    return Objects.requireNonNullElse(new FrontmatterRepair(block, dialect, true).read(), outcome);
  }

  private @Nullable Yaml read() {
    for (int start = 0; start < text.length(); ) {
      int lineBreak = text.indexOf('\n', start);
      int next = lineBreak < 0 ? text.length() : lineBreak + 1;
      if (!addLine(start, next)) {
        return null;
      }
      start = next;
    }
    return YamlTree.read(repaired.build());
  }

  /** Returns false if the line makes the client give up on the whole block. */
  private boolean addLine(int start, int next) {
    int end = text.charAt(next - 1) == '\n' ? next - 1 : next;
    boolean isCrlf = quotesCrlf && end > start && text.charAt(end - 1) == '\r';
    if (isCrlf) {
      end--;
    }
    int valueStart = startOfValue(start, end);
    boolean isQuoted = valueStart >= 0 && needsQuotes(valueStart, end);
    if (isCrlf
        && (text.startsWith("<<:", start)
            || (isQuoted && mayBeSyntax(text.substring(valueStart, end))))) {
      return false;
    }
    int at = start;
    for (; at < end && text.charAt(at) == '\t'; at++) {
      for (int i = 0; i < SPACES_PER_TAB; i++) {
        repaired.add(' ', at);
      }
    }
    if (isQuoted) {
      // Any white space after the colon, a no-break space too, becomes one plain space.
      int afterColon = text.indexOf(':', at) + 1;
      copy(at, afterColon);
      repaired.add(' ', afterColon);
      addQuoted(valueStart, end);
      at = end;
    }
    copy(at, next);
    return true;
  }

  /** Where the value starts on a line that matches {@code ^[a-zA-Z_-]+:\s+.+$}, or -1. */
  private int startOfValue(int start, int end) {
    int colon = start;
    while (colon < end && isKeyCharacter(text.charAt(colon))) {
      colon++;
    }
    if (colon == start || colon == end || text.charAt(colon) != ':') {
      return -1;
    }
    int value = colon + 1;
    while (value < end && Unicode.isSpace(text.charAt(value))) {
      value++;
    }
    for (int at = value; at < end; at++) {
      char c = text.charAt(at);
      if (c == '\r' || c == 0x2028 || c == 0x2029) {
        return -1;
      }
    }
    return value == colon + 1 || value == end ? -1 : value;
  }

  private static boolean isKeyCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
  }

  private boolean needsQuotes(int start, int end) {
    String value = text.substring(start, end);
    char first = value.charAt(0);
    if (first == '"' || first == '\'') {
      String trimmed = Unicode.trim(value);
      if (trimmed.charAt(trimmed.length() - 1) == first
          || (dialect.keepsCommentedQuote() && alone(start, end) instanceof Node.Text)) {
        return false;
      }
    } else if (first == '[' && alone(start, end) instanceof Node.Sequence) {
      return false;
    }
    for (int at = 0; at < value.length(); at++) {
      if (RISKY.indexOf(value.charAt(at)) >= 0) {
        return true;
      }
    }
    return value.contains(": ");
  }

  /** In a CRLF file the client repairs only values that cannot have been meant as YAML syntax. */
  private static boolean mayBeSyntax(String written) {
    String value = Unicode.trim(written);
    return value.contains(" #")
        || switch (value.charAt(0)) {
          case '"', '\'', '!', '&', '|', '>', '#' -> true;
          case '[' -> !value.endsWith("]");
          case '{' -> value.endsWith("}") || value.indexOf('}') < 0;
          case '*' -> value.length() > 1 && Character.isLetterOrDigit(value.charAt(1));
          default -> false;
        };
  }

  private @Nullable Node alone(int start, int end) {
    return Yaml.parse(block.slice(start, end)).root();
  }

  private void addQuoted(int start, int end) {
    repaired.add('"', start);
    for (int at = start; at < end; at++) {
      char c = text.charAt(at);
      if (c == '"' || c == '\\') {
        repaired.add('\\', at);
      }
      repaired.add(c, at);
    }
    repaired.add('"', end);
  }

  private void copy(int start, int end) {
    for (int at = start; at < end; at++) {
      repaired.add(text.charAt(at), at);
    }
  }
}
