package droplint.rules.settings;

import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A Bash pattern that misses the commands that it is meant for. */
final class CommandNeverMatchesRule extends Rule<RuleFault.CommandNeverMatches> {
  CommandNeverMatchesRule() {
    super("permission-command-never-matches", RuleFault.CommandNeverMatches.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.CommandNeverMatches cause, Wording words) {
    PermissionRule rule = cause.rule();
    String result = ", so " + Permissions.result(rule);
    String fault =
        switch (cause.mistake()) {
          case STAR_IN_PREFIX ->
              "ends in `:*`, which makes its other `*` an ordinary character, so it matches only"
                  + " commands that have a `*` in that place";
          case SPACE_BEFORE_PREFIX_MARK -> "has a space before `:*`" + result;
          case COLON_AFTER_PROGRAM ->
              "has a `:` before its end, which counts as part of the program's name" + result;
          case PARAMETER -> "starts with `command:`, which counts as part of the command" + result;
        };
    return Diagnostic.error(Permissions.name(rule) + " " + fault)
        .withHelp("write " + Permissions.quote(rule.tool() + "(" + cause.meant() + ")"))
        .inGroup(words.path(rule.span().path()) + " has command rules that never match");
  }
}
