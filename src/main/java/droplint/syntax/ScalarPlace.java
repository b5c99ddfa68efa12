package droplint.syntax;

/** Leads from an index in a YAML string's value back to the file, through folds and escapes. */
public final class ScalarPlace {
  private ScalarPlace() {}

  /**
   * The written form of a value from an index on. Folding makes up white space, so the result
   * starts at the first other character; it is empty, at the value's end, if there is none.
   */
  public static Span from(Node scalar, int index) {
    Span span = scalar.span();
    String value = scalar.text();
    if (value == null) {
      return span;
    }
    int toSkip = 0;
    for (int at = 0; at < Math.min(index, value.length()); at++) {
      toSkip += Scalars.isBlank(value.charAt(at)) ? 0 : 1;
    }
    String written = span.text();
    // Pass 2 takes a value as it stands, even if it starts like a tag or a quotation.
    boolean isVerbatim = value.startsWith(written);
    int at = isVerbatim ? 0 : afterProperties(written);
    char style = isVerbatim || at == written.length() ? ' ' : written.charAt(at);
    int end = written.length();
    if (style == '"' || style == '\'') {
      at++;
      end--;
    } else if (style == '|' || style == '>') {
      int lineEnd = written.indexOf('\n', at);
      at = lineEnd < 0 ? end : lineEnd;
    }
    while (at < end) {
      boolean isEscape = style == '"' && written.charAt(at) == '\\';
      int units =
          isEscape ? escapedUnits(written, at) : Scalars.isBlank(written.charAt(at)) ? 0 : 1;
      if (units > toSkip) {
        break;
      }
      toSkip -= units;
      at +=
          isEscape
              ? escapeLength(written, at)
              : style == '\'' && written.charAt(at) == style ? 2 : 1;
    }
    return span.slice(Math.min(at, end), end);
  }

  /** The tags and anchors that the parser takes off the front of a string; often empty. */
  public static Span properties(Node scalar) {
    String written = scalar.span().text();
    String value = scalar.text();
    boolean isVerbatim = value != null && value.startsWith(written);
    return scalar
        .span()
        .slice(
            0,
            isVerbatim
                ? 0
                : written.substring(0, afterProperties(written)).stripTrailing().length());
  }

  private static int afterProperties(String written) {
    int at = 0;
    while (written.startsWith("!", at) || written.startsWith("&", at)) {
      while (at < written.length() && !Scalars.isBlank(written.charAt(at))) {
        at++;
      }
      while (at < written.length() && Scalars.isBlank(written.charAt(at))) {
        at++;
      }
    }
    return at;
  }

  private static int escapeLength(String written, int backslash) {
    return switch (written.charAt(backslash + 1)) {
      case 'x' -> 4;
      case 'u' -> 6;
      case 'U' -> 10;
      default -> 2;
    };
  }

  /** How many UTF-16 units other than white space an escape stands for. */
  private static int escapedUnits(String written, int backslash) {
    int length = escapeLength(written, backslash);
    if (length == 2) {
      char letter = written.charAt(backslash + 1);
      return Scalars.isBlank(letter) || letter == 'n' || letter == 't' || letter == 'r' ? 0 : 1;
    }
    int code = Integer.parseInt(written, backslash + 2, backslash + length, 16);
    return code <= ' ' && Scalars.isBlank((char) code) ? 0 : Character.charCount(code);
  }
}
