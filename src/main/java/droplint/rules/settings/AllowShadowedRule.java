package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.client.permissions.Verdict;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.nio.file.Path;

/** An allow rule that a deny or ask rule always beats. */
final class AllowShadowedRule extends Rule<RuleFault.AllowShadowed> {
  AllowShadowedRule() {
    super("permission-allow-shadowed", RuleFault.AllowShadowed.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.AllowShadowed cause, Wording words) {
    PermissionRule by = cause.by();
    Path file = by.span().path();
    boolean isSameFile = file.equals(cause.span().path());
    String winner =
        isSameFile || file.startsWith(words.root())
            ? Permissions.name(by)
            : by.verdict() == Verdict.ASK ? "an ask rule" : "a deny rule";
    String result = by.verdict() == Verdict.ASK ? "asks" : "refuses";
    return Diagnostic.warning(
            Permissions.name(cause.rule())
                + " is covered by "
                + winner
                + (isSameFile ? "" : " in " + words.path(file))
                + ", so Claude Code "
                + result
                + " all the same")
        .withRelated(by.span(), "this rule wins, however broad it is")
        .withHelp("narrow the " + by.verdict().key() + " rule, or remove the allow rule")
        .inGroup(winner + " in " + words.path(file) + " beats allow rules");
  }
}
