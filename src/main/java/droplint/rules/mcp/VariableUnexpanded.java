package droplint.rules.mcp;

import droplint.client.Origin;
import droplint.client.mcp.Placeholder;
import droplint.client.mcp.UnexpandedVariable;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.Objects;

/** A placeholder that reaches the server as written. */
final class VariableUnexpanded extends Rule<UnexpandedVariable> {
  VariableUnexpanded() {
    super("mcp-variable-unexpanded", UnexpandedVariable.class);
  }

  @Override
  protected Diagnostic describe(UnexpandedVariable cause, Wording words) {
    Placeholder placeholder = cause.placeholder();
    String name = Wording.quote(placeholder.name());
    String gets =
        "MCP server " + Wording.quote(cause.server()) + " gets the placeholder instead of a value";
    String export =
        "export it before starting Claude Code, or give a default: `${"
            + placeholder.name()
            + ":-value}`";
    return switch (cause.reason()) {
      case UNSET -> Diagnostic.warning(name + " is not set, so " + gets).withHelp(export);
      case MAYBE_UNSET ->
          Diagnostic.note("wherever " + name + " is not set, " + gets)
              .withHelp(export)
              .inGroup("MCP servers need these variables to be set");
      case PROJECT_SETTINGS -> {
        Origin definedAt = Objects.requireNonNull(cause.definedAt());
        yield Diagnostic.warning(
                name
                    + " is set only in "
                    + words.origin(definedAt)
                    + ", whose `env` does not feed expansion, so "
                    + gets)
            .withHelp("export it or set it in user settings; a command inherits it unasked");
      }
      case PLUGIN_ONLY ->
          Diagnostic.warning(name + " is expanded only in a plugin's servers, so " + gets)
              .withHelp("give it a default, as in `${" + placeholder.name() + ":-.}`");
      case EDITOR_ONLY ->
          Diagnostic.warning(name + " is an editor's variable that Claude Code lacks, so " + gets)
              .withHelp("write `.` for the folder where the session starts, or `${HOME}`");
      case SPELLING ->
          Diagnostic.warning(
                  "Claude Code does not expand " + spelling(placeholder) + ", so " + gets)
              .withHelp("write `${NAME}` or `${NAME:-default}`, with plain text as the default");
    };
  }

  private static String spelling(Placeholder placeholder) {
    String name = placeholder.name();
    return switch (placeholder.form()) {
      case BARE -> Wording.quote("$" + name) + " without braces";
      case FOREIGN -> Wording.quote("${" + name + "}");
      case BRACED -> "a variable inside the default of " + Wording.quote(name);
    };
  }
}
