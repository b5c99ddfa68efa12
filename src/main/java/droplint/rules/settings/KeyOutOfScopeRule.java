package droplint.rules.settings;

import droplint.client.settings.SettingsOutOfScope;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A setting in a file that may not set it. */
final class KeyOutOfScopeRule extends Rule<SettingsOutOfScope> {
  private static final String TO_USER_FILE = "move it to `~/.claude/settings.json`";

  KeyOutOfScopeRule() {
    super("settings-key-out-of-scope", SettingsOutOfScope.class);
  }

  @Override
  protected Diagnostic describe(SettingsOutOfScope cause, Wording words) {
    String name = Wording.quote(cause.name());
    String ignored = "Claude Code ignores " + name + " in " + cause.scope().word() + " settings";
    return switch (cause.reason()) {
      case MANAGED_ONLY_KEY ->
          Diagnostic.warning(ignored + ": only managed settings can set it")
              .withHelp("move it to `managed-settings.json`, or remove it");
      case PERSONAL_KEY ->
          Diagnostic.warning(ignored + ": only user and managed settings can set it")
              .withHelp(TO_USER_FILE);
      case DEFAULT_MODE ->
          Diagnostic.warning(
                  "Claude Code ignores the `defaultMode` "
                      + name
                      + " in "
                      + cause.scope().word()
                      + " settings: only user and managed settings can choose it")
              .withHelp(TO_USER_FILE + ", or pass `--permission-mode`");
      case VARIABLE ->
          Diagnostic.warning(ignored + ": a project's `env` cannot set this variable")
              .withHelp("set it in the shell that starts Claude Code");
      case RULES ->
          Diagnostic.warning(
                  "Claude Code ignores every permission rule in "
                      + words.path(cause.span().path())
                      + ", deny rules included, because managed settings set "
                      + name)
              .withRelated(cause.origins().get(0), "set here")
              .withHelp("ask your administrator to add the rules to the managed settings");
    };
  }
}
