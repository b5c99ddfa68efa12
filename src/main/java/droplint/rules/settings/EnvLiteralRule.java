package droplint.rules.settings;

import droplint.client.settings.SettingsEnvLiteral;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Node;

/** An {@code env} value that is not expanded, or is no text. */
final class EnvLiteralRule extends Rule<SettingsEnvLiteral> {
  EnvLiteralRule() {
    super("settings-env-literal", SettingsEnvLiteral.class);
  }

  @Override
  protected Diagnostic describe(SettingsEnvLiteral cause, Wording words) {
    String subject = Wording.quote(cause.name()) + " in `env`";
    Node value = cause.value();
    if (value instanceof Node.Text) {
      return Diagnostic.warning(
              subject
                  + " refers to a variable, but Claude Code expands nothing here and passes the `$`"
                  + " on as written")
          .withHelp(
              "write the value out, or set the variable in the shell that starts Claude Code");
    }
    String text =
        value instanceof Node.Sequence
            ? "its items joined by commas"
            : "the text " + (value instanceof Node.Null ? "`null`" : "`[object Object]`");
    return Diagnostic.warning(
            subject + " is " + value.kind() + ", so Claude Code sets the variable to " + text)
        .withHelp("write the value as a string, or remove the entry");
  }
}
