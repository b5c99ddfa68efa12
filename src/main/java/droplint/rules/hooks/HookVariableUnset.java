package droplint.rules.hooks;

import droplint.client.hooks.UnsetVariable;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A hook that expects its input in a variable that Claude Code never sets. */
final class HookVariableUnset extends Rule<UnsetVariable> {
  HookVariableUnset() {
    super("hook-variable-unset", UnsetVariable.class);
  }

  @Override
  protected Diagnostic describe(UnsetVariable cause, Wording words) {
    Span inScript = cause.inScript();
    String name = Wording.quote("$" + cause.name());
    Diagnostic said =
        switch (cause.name()) {
          case "CLAUDE_PLUGIN_ROOT" ->
              Diagnostic.error(
                      name + " is set only for the hooks of plugins and skills, so this hook fails")
                  .withHelp("in settings, start the path with `\"$CLAUDE_PROJECT_DIR\"/`");
          case "CLAUDE_SKILL_DIR" ->
              neverSet(name, inScript, words)
                  .withHelp(
                      "in a skill's hooks, `${CLAUDE_PLUGIN_ROOT}` names its folder, or its plugin's");
          case "CLAUDE_SESSION_ID" ->
              neverSet(name, inScript, words).withHelp("write `$CLAUDE_CODE_SESSION_ID`");
          default ->
              neverSet(name, inScript, words)
                  .withHelp(
                      "the event arrives as JSON on stdin; read it with, say, `jq -r .tool_input.file_path`");
        };
    return inScript == null ? said : said.withRelated(inScript, "always empty");
  }

  private static Diagnostic neverSet(String name, @Nullable Span inScript, Wording words) {
    return Diagnostic.error(
        "Claude Code never sets "
            + name
            + " for hooks, so "
            + (inScript == null ? "this command" : words.path(inScript.path()))
            + " gets an empty value");
  }
}
