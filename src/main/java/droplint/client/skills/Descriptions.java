package droplint.client.skills;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.ClientData;
import droplint.client.listing.EntryText;
import droplint.syntax.Node;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import org.jspecify.annotations.Nullable;

/** The description that the client takes for a skill or command. */
final class Descriptions {
  private static final String ELLIPSIS = "...";

  private Descriptions() {}

  /** The trimmed {@code description}; empty if it is absent, a list or a mapping. */
  static String written(Node keys) {
    Node value = keys.get("description");
    return value instanceof Node.Sequence || value instanceof Node.Mapping
        ? ""
        : Unicode.trim(EntryText.textOf(value));
  }

  /** Whether the author says anywhere what it is for. */
  static boolean statesPurpose(Node keys) {
    return !written(keys).isEmpty() || !EntryText.textOf(keys.get("when_to_use")).isEmpty();
  }

  /** The description that a manifest gives a command, unless it is empty. */
  static @Nullable Node inManifest(Node.Entry command) {
    return written(command.value()).isEmpty() ? null : command.value().get("description");
  }

  static EntryText of(ClientData data, Definition definition, @Nullable Node inManifest) {
    Node keys = definition.frontmatter().keys();
    Node value = inManifest == null ? keys.get("description") : inManifest;
    String written = inManifest == null ? written(keys) : EntryText.textOf(inManifest);
    return new EntryText(
        written.isEmpty() ? standIn(data, definition) : written,
        written.isEmpty() ? null : value,
        keys.get("when_to_use"),
        data.has("skills.textEscaped"));
  }

  /** The first line of the body that is not blank, without a heading's marks. */
  static String standIn(ClientData data, Definition definition) {
    String text = asDecoded(definition.source());
    int start = definition.frontmatter().body().start();
    while (start < text.length() && Unicode.isSpace(text.charAt(start))) {
      start++;
    }
    int end = text.indexOf('\n', start);
    String line = Unicode.trim(text.substring(start, end < 0 ? text.length() : end));
    if (line.isEmpty()) {
      return definition.kind() == Definition.Kind.SKILL ? "Skill" : "Custom command";
    }
    int marks = 0;
    while (marks < line.length() && line.charAt(marks) == '#') {
      marks++;
    }
    if (marks < line.length() && Unicode.isSpace(line.charAt(marks))) {
      line = Unicode.trim(line.substring(marks));
    }
    int most = data.number("skills.standInLength");
    return line.length() > most ? line.substring(0, most - ELLIPSIS.length()) + ELLIPSIS : line;
  }

  /** The client takes UTF-16 for UTF-8. */
  private static String asDecoded(Source source) {
    return source.encoding().isUtf16()
        ? new String(source.encode(source.text()), UTF_8)
        : source.text();
  }
}
