package droplint.syntax;

import droplint.workspace.Source;
import java.util.List;

/** Other text for a stretch of a file. */
public record Rewrite(Span span, String text) {
  /** A text as a double-quoted YAML string. */
  public static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  /** A file's bytes as they would be after rewrites, which are in order. */
  public static byte[] bytesAfter(Source source, List<Rewrite> rewrites) {
    var text = new StringBuilder();
    int copied = 0;
    for (Rewrite rewrite : rewrites) {
      text.append(source.text(), copied, Math.max(copied, rewrite.span().start()))
          .append(rewrite.text());
      copied = Math.max(copied, rewrite.span().end());
    }
    return source.encode(text.append(source.text(), copied, source.text().length()).toString());
  }

  /** The file as it would be read then. */
  public static Source applied(Source source, List<Rewrite> rewrites) {
    return Source.decode(source.path(), bytesAfter(source, rewrites));
  }
}
