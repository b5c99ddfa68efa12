package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.PathScope;
import droplint.syntax.Braces;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.List;
import java.util.StringJoiner;

/** New text for a span, which the model has found to repair a rule's frontmatter. */
public record Rewrite(Span span, String text) {
  /** The scope that a rule would have after rewrites, which are in order and do not overlap. */
  static PathScope scopeAfter(Launch launch, List<Rewrite> rewrites) {
    Source source = rewrites.get(0).span().source();
    var text = new StringBuilder();
    int copied = 0;
    for (Rewrite rewrite : rewrites) {
      text.append(source.text(), copied, rewrite.span().start()).append(rewrite.text());
      copied = rewrite.span().end();
    }
    text.append(source.text(), copied, source.text().length());
    Source rewritten = Source.decode(source.path(), source.encode(text.toString()));
    return PathScope.of(launch, launch.documents().frontmatter(rewritten).keys().get("paths"));
  }

  /** A glob as a YAML string, without any quotes that it had. */
  static String quoted(String written) {
    String glob = Unicode.trim(written);
    boolean isQuoted =
        glob.length() > 1
            && (glob.startsWith("\"") || glob.startsWith("'"))
            && glob.endsWith(glob.substring(0, 1));
    return isQuoted ? glob : "\"" + glob.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }

  /** Globs between commas as a YAML list. */
  static String quotedList(String written) {
    var list = new StringJoiner(", ", "[", "]");
    for (String glob : Braces.split(written)) {
      if (!glob.isBlank()) {
        list.add(quoted(glob));
      }
    }
    return list.toString();
  }
}
