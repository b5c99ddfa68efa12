package droplint.rules.mcp;

import droplint.client.Scope;
import droplint.client.mcp.IgnoredField;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Node;

/** A field of a server's entry that does nothing. */
final class FieldIgnored extends Rule<IgnoredField> {
  FieldIgnored() {
    super("mcp-field-ignored", IgnoredField.class);
  }

  @Override
  protected Diagnostic describe(IgnoredField cause, Wording words) {
    String server = "MCP server " + Wording.quote(cause.server().name());
    Node.Entry field = cause.field();
    if (field.key().equals("cwd")) {
      return Diagnostic.warning(
              "Claude Code ignores `cwd`, so "
                  + server
                  + " runs in the folder where the session starts")
          .withHelp("use absolute paths, or a script that changes folder and starts the server");
    }
    String written = "`\"" + field.key() + "\": " + field.value().span().text() + "`";
    return Diagnostic.warning(
            "Claude Code ignores " + written + ", so " + server + " starts all the same")
        .withHelp(
            cause.server().scope() == Scope.PROJECT
                ? "list it in `disabledMcpjsonServers` in the settings, or remove the entry"
                : "remove the entry");
  }
}
