package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.syntax.AtPath;
import droplint.syntax.ImportScanner;
import droplint.syntax.Markdown;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code @} signs of one file that may import.
 *
 * @param signs the offsets of all that may be meant as imports
 * @param candidates those that the client takes for imports, in its order
 */
record ImportText(Markdown markdown, List<Integer> signs, List<AtPath> candidates) {
  /** Returns null if the file imports nothing, without parsing it if that is plain. */
  static @Nullable ImportText of(Launch launch, Source file) {
    if (file.text().indexOf('@') < 0 || file.encoding().isUtf16()) {
      return null;
    }
    Span body = launch.documents().frontmatter(file).body();
    List<Integer> signs = Signs.in(body, launch.workspace());
    Markdown markdown = signs.isEmpty() ? null : launch.documents().body(file);
    return markdown == null
        ? null
        : new ImportText(markdown, signs, ImportScanner.scan(markdown, forgiven(launch.data())));
  }

  /** The characters that a release drops from the end of a {@code .md} path. */
  static String forgiven(ClientData data) {
    String key = "references.importForgivenPunctuation";
    return data.has(key) ? data.text(key) : "";
  }

  /** Whether the sign at an offset is only shown, as in a code span. */
  boolean isQuoted(int sign) {
    return markdown.placeOf(sign) == Markdown.Place.QUOTED;
  }
}
