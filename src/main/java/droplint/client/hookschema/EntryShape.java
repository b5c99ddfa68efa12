package droplint.client.hookschema;

import droplint.client.ClientData;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Validates the keys of one hook. Unknown keys pass. */
final class EntryShape {
  private EntryShape() {}

  static @Nullable HookFault fault(ClientData data, String event, Node entry) {
    Node types = data.entries("hooks.types").get(0);
    Node type = entry.get("type");
    if (type == null) {
      return missing(event, entry, "type");
    }
    String typeName = Objects.requireNonNullElse(type.text(), "");
    Node required = types.get(typeName);
    if (required == null) {
      List<String> names = new ArrayList<>();
      for (Node.Entry known : types.entries()) {
        names.add(known.key());
      }
      return bad(event, type, "type", oneOf(names));
    }
    for (String key : ClientData.namesIn(required)) {
      Node value = entry.get(key);
      if (value == null) {
        return missing(event, entry, key);
      }
      String expected = unmet(key.equals("url") ? "url" : "string", value);
      if (expected != null) {
        return bad(event, value, key, expected);
      }
    }
    return optionalFault(data, event, entry, typeName);
  }

  static HookFault missing(String event, Node object, String key) {
    Span span = object.entries().isEmpty() ? object.span() : object.entries().get(0).keySpan();
    return new HookFault(HookFault.Kind.MISSING_KEY, span, event, object, key, "");
  }

  private static @Nullable HookFault optionalFault(
      ClientData data, String event, Node entry, String type) {
    for (Node field : data.entries("hooks.fields")) {
      String key = Objects.requireNonNull(field.textAt("key"));
      Node value = entry.get(key);
      Node types = field.get("types");
      if (value == null || (types != null && !ClientData.namesIn(types).contains(type))) {
        continue;
      }
      Node choices = field.get("oneOf");
      if (choices != null && !ClientData.namesIn(choices).contains(value.text())) {
        return bad(event, value, key, oneOf(ClientData.namesIn(choices)));
      }
      String shape = field.textAt("is");
      String expected = shape == null ? null : unmet(shape, value);
      if (expected != null) {
        return bad(event, value, key, expected);
      }
    }
    return null;
  }

  /** The shape in words if the value lacks it, else null. */
  private static @Nullable String unmet(String shape, Node value) {
    return switch (shape) {
      case "string" -> value instanceof Node.Text ? null : "a string";
      case "boolean" -> value instanceof Node.Bool ? null : "a boolean";
      case "positive" ->
          value instanceof Node.Numeric number && number.value() > 0 ? null : "a number above 0";
      case "strings" -> isListOfStrings(value) ? null : "a list of strings";
      case "url" ->
          value instanceof Node.Text url && hasScheme(url.value()) ? null : "an absolute URL";
      default -> throw new IllegalStateException("unknown shape " + shape);
    };
  }

  private static boolean isListOfStrings(Node value) {
    for (Node item : value.items()) {
      if (item.text() == null) {
        return false;
      }
    }
    return value instanceof Node.Sequence;
  }

  private static boolean hasScheme(String url) {
    String text = url.strip();
    int colon = text.indexOf(':');
    for (int at = 0; at < colon; at++) {
      char c = text.charAt(at);
      if (!Character.isLetter(c) && (at == 0 || "0123456789+-.".indexOf(c) < 0)) {
        return false;
      }
    }
    return colon > 0;
  }

  private static String oneOf(List<String> names) {
    int last = names.size() - 1;
    return "`" + String.join("`, `", names.subList(0, last)) + "` or `" + names.get(last) + "`";
  }

  private static HookFault bad(String event, Node value, String key, String expected) {
    return new HookFault(HookFault.Kind.BAD_VALUE, value.span(), event, value, key, expected);
  }
}
