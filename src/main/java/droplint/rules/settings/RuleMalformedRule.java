package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;

/** A permission rule that the client skips. */
final class RuleMalformedRule extends Rule<RuleFault.Malformed> {
  RuleMalformedRule() {
    super("permission-rule-malformed", RuleFault.Malformed.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.Malformed cause, Wording words) {
    PermissionRule rule = cause.rule();
    String subject =
        rule.entry().text() == null
            ? "an entry of `" + rule.verdict().key() + "`"
            : Permissions.name(rule);
    Diagnostic skipped =
        Diagnostic.error(subject + " " + fault(cause) + ", so Claude Code skips it")
            .inGroup(words.path(rule.span().path()) + " has permission rules that are skipped");
    String correction = cause.correction();
    return correction == null
        ? skipped.withHelp(help(cause))
        : skipped
            .withHelp("write " + Permissions.quote(correction))
            .withFix(Permissions.respell(rule, List.of(correction)));
  }

  private static String fault(RuleFault.Malformed cause) {
    return switch (cause.form()) {
      case NOT_A_STRING -> "is " + cause.rule().entry().kind() + ", not a string";
      case EMPTY -> "is empty";
      case UNBALANCED -> "does not end at a `)` that closes its `(`";
      case LOWER_CASE -> "starts in lower case";
      case EMPTY_PARENTHESES -> "has empty parentheses";
      case EMPTY_PREFIX -> "has no command before `:*`";
      case PREFIX_ON_PATH -> "has `:*`, which is for commands, in a path";
      case WEB_FETCH_WITHOUT_DOMAIN -> "is not `domain:` followed by a host name";
      case WEB_SEARCH_WILDCARD -> "has a wildcard, which `WebSearch` does not take";
      case MCP_PARENTHESES -> "puts parentheses on an MCP name";
      case WILDCARD_IN_ALLOW -> "has a `*` in the tool name";
    };
  }

  private static String help(RuleFault.Malformed cause) {
    return switch (cause.form()) {
      case NOT_A_STRING, EMPTY, UNBALANCED, LOWER_CASE -> "write `Tool` or `Tool(pattern)`";
      case EMPTY_PARENTHESES, EMPTY_PREFIX, WEB_SEARCH_WILDCARD ->
          "for the whole tool, write " + Wording.quote(cause.rule().tool());
      case PREFIX_ON_PATH -> "use `*` within a name and `**` across folders";
      case WEB_FETCH_WITHOUT_DOMAIN -> "write it like `WebFetch(domain:example.com)`";
      case MCP_PARENTHESES -> "write `mcp__server` or `mcp__server__tool`";
      case WILDCARD_IN_ALLOW ->
          "name each tool alone, as in `Edit`; only `mcp__server__*` may have a star";
    };
  }
}
