package droplint.client.permissions;

import droplint.client.Scope;
import droplint.client.ToolNames;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a permission list, split as {@code Tool} or {@code Tool(content)}.
 *
 * @param content null without parentheses
 * @param anchor the folder at which a pattern {@code /x} starts
 */
public record PermissionRule(
    Node entry, Verdict verdict, Scope scope, Path anchor, String tool, @Nullable String content) {

  /** Splits any entry; {@link RuleSyntax} says whether the client accepts it. */
  public static PermissionRule of(Node entry, Verdict verdict, Scope scope, Path anchor) {
    String text = Objects.requireNonNullElse(entry.text(), "");
    int open = text.indexOf('(');
    return open > 0 && endsInBareParenthesis(text)
        ? new PermissionRule(
            entry,
            verdict,
            scope,
            anchor,
            text.substring(0, open),
            text.substring(open + 1, text.length() - 1))
        : new PermissionRule(entry, verdict, scope, anchor, text, null);
  }

  public Span span() {
    return entry.span();
  }

  /** The rule as written; empty if the entry is no string. */
  public String text() {
    return Objects.requireNonNullElse(entry.text(), "");
  }

  /** The content, unless the rule is about the whole tool. */
  public @Nullable String pattern() {
    return "*".equals(content) ? null : content;
  }

  boolean isMcp() {
    return tool.startsWith(ToolNames.MCP_PREFIX);
  }

  /** The same entry with another text. */
  PermissionRule respelt(String text) {
    return of(new Node.Text(text, entry.span()), verdict, scope, anchor);
  }

  private static boolean endsInBareParenthesis(String text) {
    int backslashes = 0;
    for (int at = text.length() - 2; at >= 0 && text.charAt(at) == '\\'; at--) {
      backslashes++;
    }
    return text.endsWith(")") && backslashes % 2 == 0;
  }
}
