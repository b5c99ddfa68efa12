package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.ToolNames;
import droplint.client.hooks.DeadFilter.Reason;
import droplint.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds an {@code if} that no call satisfies. It must be one permission rule. */
final class ConditionCheck {
  private ConditionCheck() {}

  static @Nullable DeadFilter run(ClientData data, Hook hook) {
    if (!(hook.entry.node().get("if") instanceof Node.Text condition)
        || condition.value().isEmpty()
        || hook.isOn(data, "ifUnmeasuredEvents")) {
      return null;
    }
    String rule = condition.value().stripTrailing();
    int open = rule.indexOf('(');
    String tool = open < 0 ? rule : rule.substring(0, open);
    String rightCase = ToolNames.correctCase(data, tool);
    Reason reason =
        hook.isOn(data, "toolEvents")
            ? flawOf(data, hook, tool, rule.substring(tool.length()))
            : Reason.IF_OUTSIDE_TOOL_EVENT;
    if (reason == null) {
      return null;
    }
    return new DeadFilter(
        reason == Reason.IF_LETTER_CASE ? Places.of(condition, 0, tool.length()) : condition.span(),
        hook.event(),
        reason,
        tool,
        rightCase == null ? List.of() : List.of(rightCase),
        true,
        false);
  }

  private static @Nullable Reason flawOf(ClientData data, Hook hook, String tool, String pattern) {
    boolean allTools = tool.endsWith("__*");
    if (MatcherCheck.serverAlone(allTools ? tool.substring(0, tool.length() - 1) : tool) != null
        && (allTools || isName(tool))) {
      return Reason.IF_SERVER;
    }
    if (tool.contains("|") || tool.contains(",") || joinsRules(pattern)) {
      return Reason.IF_SEVERAL_RULES;
    }
    if (!isName(tool) || !(pattern.isEmpty() || pattern.endsWith(")"))) {
      // Wildcards in an MCP tool's own name are not measured.
      return tool.startsWith(ToolNames.MCP_PREFIX) ? null : Reason.IF_NOT_A_RULE;
    }
    if (!ToolNames.isCurrent(data, tool)) {
      return ToolNames.correctCase(data, tool) == null ? null : Reason.IF_LETTER_CASE;
    }
    if (tool.equals("Bash")
        && pattern.contains("|")
        && (!pattern.contains(" |") || pattern.contains("* | "))) {
      return Reason.IF_SEVERAL_RULES;
    }
    int brace = pattern.indexOf('{');
    int comma = brace < 0 ? -1 : pattern.indexOf(',', brace);
    if (data.names("hooks.pathTools").contains(tool)
        && comma > 0
        && pattern.indexOf('}', comma) > 0) {
      return Reason.IF_BRACES;
    }
    String alias = data.entries("hooks.toolAliases").get(0).textAt(tool);
    boolean admitted = hook.matcher.matches(tool) || (alias != null && hook.matcher.matches(alias));
    return admitted || hook.deadBecause != null ? null : Reason.IF_TOOL_EXCLUDED;
  }

  /** Whether the bracket that opens the pattern closes, and a separator and another rule follow. */
  private static boolean joinsRules(String pattern) {
    int depth = 0;
    for (int at = 0; at < pattern.length(); at++) {
      if (pattern.charAt(at) == '(') {
        depth++;
      } else if (pattern.charAt(at) == ')' && --depth == 0) {
        return pattern.substring(at + 1).matches("(?s)[ |,&]++((or|and) )?[A-Z].*");
      }
    }
    return false;
  }

  private static boolean isName(String text) {
    return !text.isEmpty() && ToolNames.sanitise(text).equals(text);
  }
}
