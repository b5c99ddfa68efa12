package droplint.client.frontmatter;

import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.List;

/** Other text for a stretch of frontmatter, with which the client reads what was meant. */
public record Rewrite(Span span, String text) {
  /** A text as a double-quoted YAML string. */
  public static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** A file as it would be after rewrites that are in order and do not overlap. */
  static Source applied(Source source, List<Rewrite> rewrites) {
    var text = new StringBuilder();
    int copied = 0;
    for (Rewrite rewrite : rewrites) {
      text.append(source.text(), copied, rewrite.span().start()).append(rewrite.text());
      copied = rewrite.span().end();
    }
    return Source.of(
        source.path(), text.append(source.text(), copied, source.text().length()).toString());
  }
}
