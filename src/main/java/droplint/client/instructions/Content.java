package droplint.client.instructions;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.syntax.BlockComments;
import droplint.syntax.Frontmatter;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is left of an instruction file for the model: no frontmatter, no block comments. */
final class Content {
  private final Source source;
  private final Frontmatter frontmatter;
  private final BlockComments stripped;
  private final String text;
  private @Nullable Set<String> statements;

  Content(Launch launch, Source source) {
    this.source = source;
    frontmatter = launch.documents().frontmatter(source);
    boolean isUtf16 = source.encoding().isUtf16();
    stripped = new BlockComments(isUtf16 ? new Span(source, 0, 0) : frontmatter.body());
    text =
        Unicode.trim(isUtf16 ? new String(source.encode(source.text()), UTF_8) : stripped.text());
  }

  Source source() {
    return source;
  }

  Frontmatter frontmatter() {
    return frontmatter;
  }

  /** Whether the client leaves the frontmatter unparsed for its length. It is still removed. */
  boolean hasOverlongFrontmatter(ClientData data) {
    return frontmatter.length() > data.number("instructions.frontmatterLength");
  }

  /** The parts of the file that the text is made of. */
  List<Span> kept() {
    return stripped.kept();
  }

  List<Span> removedComments() {
    return stripped.comments();
  }

  String text() {
    return text;
  }

  /** Where a unit of {@link #text} is in the file. The text is what is left of it, in order. */
  int offsetOf(int unit) {
    String written = source.text();
    int matched = 0;
    for (Span part : kept()) {
      for (int at = part.start(); at < part.end(); at++) {
        if (written.charAt(at) == text.charAt(matched) && matched++ == unit) {
          return Character.isLowSurrogate(written.charAt(at)) ? at - 1 : at;
        }
      }
    }
    return 0;
  }

  /** The first line that is left, if it is a heading; else empty. */
  String title() {
    int end = text.indexOf('\n');
    String first = Unicode.trim(end < 0 ? text : text.substring(0, end));
    return isHeading(first) ? first : "";
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  /** The distinct lines that say something: not blank, no heading, no lone import. */
  Set<String> statements() {
    if (statements == null) {
      statements = new LinkedHashSet<>();
      for (String line : text.split("\n", -1)) {
        String statement = Unicode.trim(line);
        if (!statement.isEmpty() && !isHeading(statement) && !isLoneImport(statement)) {
          statements.add(statement);
        }
      }
    }
    return statements;
  }

  /** The paths of the imports that have a line to themselves. */
  List<String> loneImports() {
    List<String> paths = new ArrayList<>();
    for (String line : text.split("\n", -1)) {
      if (isLoneImport(Unicode.trim(line))) {
        paths.add(Unicode.trim(line).substring(1));
      }
    }
    return paths;
  }

  private static boolean isHeading(String line) {
    int marks = 0;
    while (marks < line.length() && line.charAt(marks) == '#') {
      marks++;
    }
    return marks > 0 && (marks == line.length() || line.charAt(marks) == ' ');
  }

  private static boolean isLoneImport(String line) {
    return line.startsWith("@") && line.indexOf(' ') < 0;
  }
}
