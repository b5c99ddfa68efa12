package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;

/** A path on a tool for which the client consults {@code Edit} or {@code Read} rules. */
final class PathToolIgnoredRule extends Rule<RuleFault.PathToolIgnored> {
  PathToolIgnoredRule() {
    super("permission-path-tool-ignored", RuleFault.PathToolIgnored.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.PathToolIgnored cause, Wording words) {
    PermissionRule rule = cause.rule();
    String working = cause.governing() + "(" + rule.content() + ")";
    return Diagnostic.error(
            "Claude Code checks paths only against `Read` and `Edit` rules and never consults "
                + Permissions.name(rule)
                + ", so "
                + Permissions.result(rule))
        .withHelp("write " + Permissions.quote(working))
        .withFix(cause.worksThere() ? Permissions.respell(rule, List.of(working)) : null)
        .inGroup(words.path(rule.span().path()) + " has paths on tools that take none");
  }
}
