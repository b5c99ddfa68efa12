package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.PathScope;
import droplint.syntax.Braces;
import droplint.syntax.Rewrite;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.List;
import java.util.StringJoiner;

/** Writes and tries repairs of a rule's {@code paths}. */
final class ScopeRewrites {
  private ScopeRewrites() {}

  /** The scope that a rule would have after rewrites, which are in order and do not overlap. */
  static PathScope scopeAfter(Launch launch, List<Rewrite> rewrites) {
    Source rewritten = Rewrite.applied(rewrites.get(0).span().source(), rewrites);
    return PathScope.of(launch, launch.documents().frontmatter(rewritten).keys().get("paths"));
  }

  /** A glob as a YAML string, without any quotes that it had. */
  static String quoted(String written) {
    String glob = Unicode.trim(written);
    boolean isQuoted =
        glob.length() > 1
            && (glob.startsWith("\"") || glob.startsWith("'"))
            && glob.endsWith(glob.substring(0, 1));
    return isQuoted ? glob : Rewrite.quoted(glob);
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
