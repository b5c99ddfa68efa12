package droplint.rules.settings;

import droplint.client.Scope;
import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.ArrayList;
import java.util.List;

/** A path pattern in a syntax that permission rules do not have. */
final class PathNeverMatchesRule extends Rule<RuleFault.PathNeverMatches> {
  PathNeverMatchesRule() {
    super("permission-path-never-matches", RuleFault.PathNeverMatches.class);
  }

  @Override
  protected Diagnostic describe(RuleFault.PathNeverMatches cause, Wording words) {
    PermissionRule rule = cause.rule();
    String fault =
        switch (cause.mistake()) {
          case SURROUNDED -> "has quotes or spaces around its path, which count as part of it";
          case PARAMETER -> "starts with `file_path:`, which counts as part of the path";
          case VARIABLE -> "has a variable, which Claude Code does not expand";
          case BRACES -> "has `{a,b}`, which Claude Code does not expand";
          case LIST -> "lists several paths, which Claude Code takes for one";
          case PARENT_FOLDER -> "goes up with `..`, which Claude Code does not resolve";
          case BACKSLASH -> "has a backslash, which separates folders only on Windows";
          case SINGLE_SLASH ->
              "starts with one `/`, which stands for "
                  + (rule.scope() == Scope.USER ? words.path(rule.anchor()) : "the project")
                  + " and not for the file system's root";
        };
    Diagnostic dead =
        Diagnostic.warning(
                Permissions.name(rule) + " " + fault + ", so " + Permissions.result(rule))
            .inGroup(words.path(rule.span().path()) + " has path rules that never match");
    List<String> working = new ArrayList<>();
    for (String pattern : cause.corrections()) {
      working.add(rule.tool() + "(" + pattern + ")");
    }
    return working.isEmpty()
        ? dead.withHelp("write one path a rule, starting with `./`, `~/` or `//`")
        : dead.withHelp("write " + Wording.quotedList(working))
            .withFix(Permissions.respell(rule, working));
  }
}
