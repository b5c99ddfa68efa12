package droplint.syntax;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Makes SnakeYAML's scanner read YAML 1.2. The scanner decides by {@link #peek} and copies by
 * {@link #prefix}, so a character that it would misjudge is shown to the first in disguise and
 * still reaches the value as written. Positions are UTF-16 indexes, and no step copies the input.
 */
final class YamlInput extends StreamReader {
  private static final int[] NO_SNIPPET = {};
  private static final char ORDINARY = 'x';

  private final String text;
  private final char[] shown;
  private int index;
  private int line;
  private int lineStart;

  YamlInput(String text) {
    super("");
    this.text = text;
    this.shown = text.toCharArray();
    disguise();
  }

  /** Completes a double-quoted value: the scanner lacks {@code \/}, and was shown {@code \0}. */
  static String restoreSlashes(String value, String written) {
    return written.contains("\\/") ? value.replace('\0', '/') : value;
  }

  @Override
  public int peek() {
    return peek(0);
  }

  @Override
  public int peek(int ahead) {
    return index + ahead < shown.length ? shown[index + ahead] : 0;
  }

  @Override
  public String prefix(int length) {
    return text.substring(index, Math.min(index + length, shown.length));
  }

  @Override
  public String prefixForward(int length) {
    String prefix = prefix(length);
    index += prefix.length();
    return prefix;
  }

  @Override
  public void forward() {
    forward(1);
  }

  @Override
  public void forward(int length) {
    for (int end = Math.min(index + length, shown.length); index < end; ) {
      char passed = shown[index++];
      if (passed == '\n' || (passed == '\r' && peek() != '\n')) {
        line++;
        lineStart = index;
      }
    }
  }

  @Override
  public Mark getMark() {
    return new Mark("", index, line, getColumn(), NO_SNIPPET, 0);
  }

  @Override
  public int getIndex() {
    return index;
  }

  @Override
  public int getLine() {
    return line;
  }

  @Override
  public int getColumn() {
    return index - lineStart;
  }

  private void disguise() {
    boolean mayBeInFlow = false;
    for (int at = 0; at < shown.length; at++) {
      switch (shown[at]) {
        case '\n' -> mayBeInFlow &= isBlank(at + 1);
        case '[', '{' -> mayBeInFlow = true;
        case '\t' -> shown[at] = opensBlockScalar(at) ? '\t' : ' ';
        case 0x85, 0x2028, 0x2029, 0xFEFF -> shown[at] = ORDINARY;
        case '/' -> shown[at] = charAt(at - 1) == '\\' ? '0' : '/';
        case '?' -> shown[at] = isBlank(at - 1) && isBlank(at + 1) ? '?' : ORDINARY;
        case ':' -> {
          boolean startsWord = isBlank(at - 1) || charAt(at - 1) == '[' || charAt(at - 1) == ',';
          shown[at] = startsWord && !isBlank(at + 1) ? ORDINARY : ':';
        }
        case ',' -> {
          if (!mayBeInFlow
              && charAt(at - 1) == ' '
              && (charAt(at - 2) == ':' || charAt(at - 2) == '-')) {
            shown[at] = ORDINARY;
          }
        }
        default -> {}
      }
    }
  }

  /**
   * Whether a tab is the first content of a block scalar, where it must not pass for indentation.
   */
  private boolean opensBlockScalar(int tab) {
    int at = tab - 1;
    while (charAt(at) == ' ') {
      at--;
    }
    if (charAt(at) != '\n') {
      return false;
    }
    do {
      at--;
    } while ("\r -+".indexOf(charAt(at)) >= 0);
    return (charAt(at) == '|' || charAt(at) == '>')
        && charAt(at - 1) == ' '
        && charAt(at - 2) == ':';
  }

  private boolean isBlank(int at) {
    return Scalars.isBlank(charAt(at));
  }

  private char charAt(int at) {
    return at >= 0 && at < shown.length ? text.charAt(at) : '\n';
  }
}
