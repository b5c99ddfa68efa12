package droplint.client.settings;

import droplint.syntax.Node;
import droplint.syntax.VariableNames;
import java.util.Objects;
import java.util.StringJoiner;

/** How the client turns a value of {@code env} into text: as JavaScript does, expanding nothing. */
final class EnvValues {
  private EnvValues() {}

  static boolean isMisread(Node value) {
    return value instanceof Node.Text text
        ? VariableNames.occurIn(text.value())
        : !(value instanceof Node.Numeric || value instanceof Node.Bool);
  }

  static String asText(Node value) {
    if (value instanceof Node.Sequence) {
      var joined = new StringJoiner(",");
      for (Node item : value.items()) {
        joined.add(item instanceof Node.Null ? "" : asText(item));
      }
      return joined.toString();
    }
    if (value instanceof Node.Numeric number && number.value() == (long) number.value()) {
      return Long.toString((long) number.value());
    }
    return value instanceof Node.Mapping
        ? "[object Object]"
        : Objects.requireNonNullElse(value.text(), value.span().text());
  }
}
