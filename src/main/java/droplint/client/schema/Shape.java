package droplint.client.schema;

import droplint.client.ClientData;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;

/** What one key accepts: a row of a {@link Schema} table. */
public final class Shape {
  private final List<String> kinds;
  private final List<String> choices;
  private final Node row;

  Shape(Node row) {
    this.row = row;
    this.kinds = wordsAt("is");
    this.choices = wordsAt("oneOf");
  }

  /** The strings that are accepted, if only some are. */
  public List<String> choices() {
    return choices;
  }

  public boolean accepts(Node value) {
    for (String kind : kinds) {
      if (isOfKind(value, kind)) {
        return true;
      }
    }
    return value instanceof Node.Text text && choices.contains(text.value());
  }

  /** What is accepted, for a message: "true or false", "a whole number from 1". */
  public String describe() {
    List<String> phrases = new ArrayList<>();
    for (String kind : kinds) {
      phrases.add(describe(kind));
    }
    for (String choice : choices) {
      phrases.add("`" + choice + "`");
    }
    String last = phrases.remove(phrases.size() - 1);
    return phrases.isEmpty() ? last : String.join(", ", phrases) + " or " + last;
  }

  /** Whether a string in this place is a mistyped word or number, and so no secret. */
  public boolean expectsWordOrNumber() {
    return !choices.isEmpty()
        || kinds.contains("boolean")
        || kinds.contains("number")
        || kinds.contains("integer");
  }

  boolean isLenient() {
    return row.get("lenient") != null;
  }

  boolean isRequired() {
    return row.get("required") != null;
  }

  private boolean isOfKind(Node value, String kind) {
    return switch (kind) {
      case "any" -> true;
      case "boolean" -> value instanceof Node.Bool;
      case "string" -> value instanceof Node.Text;
      case "url" -> value instanceof Node.Text text && hasScheme(text.value());
      case "number" -> value instanceof Node.Numeric number && isInRange(number.value());
      case "integer" ->
          value instanceof Node.Numeric number
              && number.value() % 1 == 0
              && isInRange(number.value());
      case "list" -> value instanceof Node.Sequence;
      case "strings" -> value instanceof Node.Sequence && holdsOnlyStrings(value);
      case "object" -> value instanceof Node.Mapping;
      default -> throw new IllegalStateException("unknown kind " + kind);
    };
  }

  private String describe(String kind) {
    return switch (kind) {
      case "boolean" -> kinds.size() == 1 ? "true or false" : "true, false";
      case "url" -> "a URL";
      case "number" -> "a number" + range();
      case "integer" -> "a whole number" + range();
      case "strings" -> "a list of strings";
      case "object" -> "an object";
      default -> "a " + kind;
    };
  }

  private String range() {
    return bound("min", " from ") + bound("above", " above ") + bound("max", " up to ");
  }

  private String bound(String key, String preposition) {
    Node bound = row.get(key);
    return bound == null ? "" : preposition + bound.span().text();
  }

  private boolean isInRange(double value) {
    return !(row.get("min") instanceof Node.Numeric min && value < min.value())
        && !(row.get("above") instanceof Node.Numeric above && value <= above.value())
        && !(row.get("max") instanceof Node.Numeric max && value > max.value());
  }

  private static boolean hasScheme(String text) {
    int colon = text.indexOf(':');
    for (int i = 0; i < colon; i++) {
      if (!Character.isLetterOrDigit(text.charAt(i)) && "+-.".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return colon > 0;
  }

  private static boolean holdsOnlyStrings(Node list) {
    for (Node item : list.items()) {
      if (item.text() == null) {
        return false;
      }
    }
    return true;
  }

  private List<String> wordsAt(String key) {
    Node words = row.get(key);
    return words == null ? List.of() : ClientData.namesIn(words);
  }
}
