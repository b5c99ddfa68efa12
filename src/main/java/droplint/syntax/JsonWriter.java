package droplint.syntax;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, collections, strings, numbers, booleans, null and parsed nodes as JSON. */
public final class JsonWriter {
  private JsonWriter() {}

  /** An ordered object from alternating keys and values. */
  public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  /** On one line. */
  public static String compact(@Nullable Object value) {
    return toText(value, false);
  }

  /** Indented by two spaces, with a final line break. */
  public static String pretty(@Nullable Object value) {
    return toText(value, true) + "\n";
  }

  private static String toText(@Nullable Object value, boolean pretty) {
    var text = new StringWriter();
    try (JsonGenerator out = Json.FACTORY.createGenerator(text)) {
      if (pretty) {
        var indenter = new DefaultIndenter("  ", "\n");
        Separators separators =
            Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("")
                .withObjectEmptySeparator("");
        out.setPrettyPrinter(
            new DefaultPrettyPrinter(separators)
                .withArrayIndenter(indenter)
                .withObjectIndenter(indenter));
      }
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return escapeHazards(text.toString());
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (var entry : map.entrySet()) {
        out.writeFieldName(String.valueOf(entry.getKey()));
        write(entry.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Node node) {
      writeNode(node, out);
    } else {
      out.writeObject(value);
    }
  }

  private static void writeNode(Node node, JsonGenerator out) throws IOException {
    if (node instanceof Node.Mapping) {
      Map<String, Node> values = new LinkedHashMap<>();
      for (Node.Entry entry : node.entries()) {
        values.put(entry.key(), entry.value());
      }
      write(values, out);
    } else if (node instanceof Node.Sequence) {
      write(node.items(), out);
    } else if (node instanceof Node.Numeric) {
      out.writeNumber(node.span().text());
    } else if (node instanceof Node.Bool bool) {
      out.writeBoolean(bool.value());
    } else {
      out.writeString(node.text());
    }
  }

  /** JSON allows these raw, but they would act on a terminal or be lost in UTF-8. */
  private static String escapeHazards(String json) {
    var escaped = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < json.length(); at++) {
      if (json.charAt(at) >= 0x7F && Unicode.isHazard(json, at)) {
        escaped
            .append(json, copied, at)
            .append("\\u")
            .append(HexFormat.of().toHexDigits(json.charAt(at)));
        copied = at + 1;
      }
    }
    return copied == 0 ? json : escaped.append(json, copied, json.length()).toString();
  }
}
