package droplint.client.permissions;

import droplint.client.ClientData;
import droplint.client.ToolNames;
import droplint.client.permissions.RuleFault.Form;
import org.jspecify.annotations.Nullable;

/** Decides which permission rules the client skips when it loads a file. */
final class RuleSyntax {
  /** Ends a Bash pattern that is a prefix. */
  static final String PREFIX_MARK = ":*";

  private RuleSyntax() {}

  static RuleFault.@Nullable Malformed check(ClientData data, PermissionRule rule) {
    Form form = skippedForm(data, rule);
    return form == null ? null : new RuleFault.Malformed(rule, form, correction(data, rule));
  }

  static @Nullable Form skippedForm(ClientData data, PermissionRule rule) {
    String tool = rule.tool();
    String content = rule.content();
    if (rule.entry().text() == null) {
      return Form.NOT_A_STRING;
    }
    if (rule.text().isBlank()) {
      return Form.EMPTY;
    }
    if (content == null && !tool.startsWith("(") && (tool.contains("(") || tool.contains(")"))) {
      return Form.UNBALANCED;
    }
    if ("".equals(content)) {
      return Form.EMPTY_PARENTHESES;
    }
    if (rule.verdict() == Verdict.ALLOW && hasWildcardBeforeMcpTool(rule)) {
      return Form.WILDCARD_IN_ALLOW;
    }
    if (rule.isMcp()) {
      return content == null || testsMcpParameter(rule, content) ? null : Form.MCP_PARENTHESES;
    }
    if (Character.isLowerCase(tool.charAt(0)) && !tool.contains("_")) {
      return Form.LOWER_CASE;
    }
    String pattern = rule.pattern();
    return pattern == null ? null : skippedPattern(data, tool, pattern);
  }

  private static @Nullable Form skippedPattern(ClientData data, String tool, String pattern) {
    if (tool.equals("Bash") && pattern.equals(PREFIX_MARK)) {
      return Form.EMPTY_PREFIX;
    }
    if (tool.equals("WebFetch") && (!pattern.startsWith("domain:") || pattern.contains("://"))) {
      return Form.WEB_FETCH_WITHOUT_DOMAIN;
    }
    if (tool.equals("WebSearch") && (pattern.contains("*") || pattern.contains("?"))) {
      return Form.WEB_SEARCH_WILDCARD;
    }
    return pattern.contains(PREFIX_MARK) && data.names("tools.rejectPrefixSyntax").contains(tool)
        ? Form.PREFIX_ON_PATH
        : null;
  }

  private static boolean hasWildcardBeforeMcpTool(PermissionRule rule) {
    int star = rule.tool().indexOf('*');
    int endOfServer = endOfMcpServer(rule.tool());
    return star >= 0 && (!rule.isMcp() || star < endOfServer);
  }

  private static boolean testsMcpParameter(PermissionRule rule, String content) {
    return rule.verdict() != Verdict.ALLOW
        && endOfMcpServer(rule.tool()) < rule.tool().length()
        && content.indexOf(':') > 0;
  }

  /** Where the server's name ends in {@code mcp__server} or {@code mcp__server__tool}. */
  static int endOfMcpServer(String name) {
    int separator = name.indexOf("__", ToolNames.MCP_PREFIX.length());
    return separator < 0 ? name.length() : separator;
  }

  private static @Nullable String correction(ClientData data, PermissionRule rule) {
    PermissionRule trimmed = rule.respelt(rule.text().strip());
    String tool =
        trimmed.isMcp() ? trimmed.tool() : ToolNames.correctCase(data, trimmed.tool().strip());
    if (tool == null) {
      return null;
    }
    String text = tool + trimmed.text().substring(trimmed.tool().length());
    return skippedForm(data, rule.respelt(text)) == null ? text : null;
  }
}
