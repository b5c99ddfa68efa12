package droplint.client;

import droplint.syntax.Node;
import droplint.syntax.Span;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The files of {@code rules/client} in the form that the build leaves them in. Reading their YAML
 * on every run would take as long as starting the JVM.
 */
public final class DataTable {
  public static final String RESOURCE = "rules/client.table";

  private static final Span NOWHERE = Span.of(Path.of(RESOURCE));

  private DataTable() {}

  /** Encodes each file's tree under its name. */
  public static byte[] encode(Map<String, Node> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    for (var file : files.entrySet()) {
      for (Node.Entry entry : file.getValue().entries()) {
        out.writeUTF(file.getKey() + "." + entry.key());
        write(entry.value(), out);
      }
    }
    return bytes.toByteArray();
  }

  /** The values by {@code file.key}. They have no spans. */
  static Map<String, Node> decode(byte[] table) {
    var in = new DataInputStream(new ByteArrayInputStream(table));
    Map<String, Node> values = new HashMap<>();
    try {
      while (in.available() > 0) {
        values.put(in.readUTF(), read(in));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return values;
  }

  private static void write(Node node, DataOutputStream out) throws IOException {
    if (node instanceof Node.Mapping) {
      out.writeByte('{');
      out.writeShort(node.entries().size());
      for (Node.Entry entry : node.entries()) {
        out.writeUTF(entry.key());
        write(entry.value(), out);
      }
    } else if (node instanceof Node.Sequence) {
      out.writeByte('[');
      out.writeShort(node.items().size());
      for (Node item : node.items()) {
        write(item, out);
      }
    } else if (node instanceof Node.Text text) {
      out.writeByte('"');
      out.writeUTF(text.value());
    } else if (node instanceof Node.Numeric number) {
      out.writeByte('#');
      out.writeDouble(number.value());
    } else {
      out.writeByte(node instanceof Node.Bool bool ? (bool.value() ? 't' : 'f') : 'n');
    }
  }

  private static Node read(DataInputStream in) throws IOException {
    int kind = in.readByte();
    if (kind == '{') {
      List<Node.Entry> entries = new ArrayList<>();
      for (int left = in.readShort(); left > 0; left--) {
        entries.add(new Node.Entry(in.readUTF(), NOWHERE, read(in)));
      }
      return new Node.Mapping(entries, NOWHERE);
    }
    if (kind == '[') {
      List<Node> items = new ArrayList<>();
      for (int left = in.readShort(); left > 0; left--) {
        items.add(read(in));
      }
      return new Node.Sequence(items, NOWHERE);
    }
    return switch (kind) {
      case '"' -> new Node.Text(in.readUTF(), NOWHERE);
      case '#' -> new Node.Numeric(in.readDouble(), NOWHERE);
      case 'n' -> new Node.Null(NOWHERE);
      default -> new Node.Bool(kind == 't', NOWHERE);
    };
  }
}
