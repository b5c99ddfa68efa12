package droplint.syntax;

import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.events.ScalarEvent;

/** The types of YAML scalars, and the text that JavaScript makes of a value. */
public final class Scalars {
  private static final String CORE_TAGS = "tag:yaml.org,2002:";

  private Scalars() {}

  /** JavaScript's {@code String(value)}. */
  public static String asString(Node node) {
    if (node instanceof Node.Text text) {
      return text.value();
    }
    if (node instanceof Node.Numeric number) {
      return spell(number.value());
    }
    if (node instanceof Node.Bool bool) {
      return Boolean.toString(bool.value());
    }
    if (node instanceof Node.Sequence) {
      var joined = new StringJoiner(",");
      for (Node item : node.items()) {
        joined.add(item instanceof Node.Null ? "" : asString(item));
      }
      return joined.toString();
    }
    return node instanceof Node.Null ? "null" : "[object Object]";
  }

  static boolean isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
  }

  /** Types a scalar by YAML 1.2's core schema. A tag that is not known makes it a string. */
  static Node of(ScalarEvent scalar, Span span) {
    String value = scalar.getValue();
    if (scalar.isDQuoted() && value.indexOf('\0') >= 0) {
      return new Node.Text(YamlInput.restoreSlashes(value, span.text()), span);
    }
    String tag = scalar.getTag();
    if (!scalar.isPlain() || (tag != null && (!tag.startsWith(CORE_TAGS) || tag.endsWith("str")))) {
      return new Node.Text(value, span);
    }
    char first = value.isEmpty() ? '~' : value.charAt(0);
    if (first <= '9' && first >= '+') {
      Double number = number(value);
      return number == null ? new Node.Text(value, span) : new Node.Numeric(number, span);
    }
    return switch (value.length() > "false".length() ? "text" : value) {
      case "", "~", "null", "Null", "NULL" -> new Node.Null(span);
      case "true", "True", "TRUE" -> new Node.Bool(true, span);
      case "false", "False", "FALSE" -> new Node.Bool(false, span);
      default -> new Node.Text(value, span);
    };
  }

  static @Nullable Double number(String written) {
    double sign = written.charAt(0) == '-' ? -1 : 1;
    String digits = sign < 0 || written.charAt(0) == '+' ? written.substring(1) : written;
    if (List.of(".inf", ".Inf", ".INF").contains(digits)) {
      return sign * Double.POSITIVE_INFINITY;
    }
    if (List.of(".nan", ".NaN", ".NAN").contains(written)) {
      return Double.NaN;
    }
    int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : 10;
    if (radix != 10) {
      double sum = 0;
      for (int at = 2; at < digits.length(); at++) {
        int digit = digits.charAt(at) > 'f' ? -1 : Character.digit(digits.charAt(at), radix);
        if (digit < 0) {
          return null;
        }
        sum = sum * radix + digit;
      }
      return digits.length() == 2 ? null : sign * sum;
    }
    return decimal(written);
  }

  private static @Nullable Double decimal(String written) {
    int dots = 0;
    for (int at = 0; at < written.length(); at++) {
      char c = written.charAt(at);
      // Most of what fails is a version number, for which an exception would be slow.
      if ("0123456789.eE+-".indexOf(c) < 0 || (c == '.' && ++dots > 1)) {
        return null;
      }
    }
    try {
      return Double.valueOf(written);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  private static String spell(double number) {
    if (!Double.isFinite(number)) {
      return Double.toString(number);
    }
    BigDecimal exact = BigDecimal.valueOf(number).stripTrailingZeros();
    double size = Math.abs(number);
    return size == 0 || (size >= 1e-6 && size < 1e21)
        ? exact.toPlainString()
        : exact.toString().replace('E', 'e');
  }
}
