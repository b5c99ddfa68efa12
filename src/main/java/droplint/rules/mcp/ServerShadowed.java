package droplint.rules.mcp;

import droplint.client.mcp.ShadowedServer;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;

/** A project's server that loses to another entry or is switched off. */
final class ServerShadowed extends Rule<ShadowedServer> {
  ServerShadowed() {
    super("mcp-server-shadowed", ShadowedServer.class);
  }

  @Override
  protected Diagnostic describe(ShadowedServer cause, Wording words) {
    String server = "MCP server " + Wording.quote(cause.server().name());
    String winner = words.path(cause.winner().path());
    return switch (cause.reason()) {
      case STRONGER_ENTRY ->
          Diagnostic.warning(
                  winner
                      + " has a different entry for "
                      + server
                      + ", which Claude Code uses instead of this one")
              .withHelp("remove or rename one of them; entries are not merged");
      case MANAGED_FILE ->
          Diagnostic.warning(
                  winner
                      + " replaces all other servers, so this entry for "
                      + server
                      + " is unused")
              .withHelp("ask whoever manages that file to add the server there");
      case DISABLED -> disabled(cause, server, words);
    };
  }

  private static Diagnostic disabled(ShadowedServer cause, String server, Wording words) {
    String message =
        server
            + " does not start because `disabledMcpjsonServers` in "
            + words.path(cause.winner().path())
            + " lists it";
    Span enabledBy = cause.enabledBy();
    return enabledBy == null
        ? Diagnostic.note(message).withHelp("take it off that list to use it")
        : Diagnostic.warning(
                message
                    + ", which beats `enabledMcpjsonServers` in "
                    + words.path(enabledBy.path()))
            .withHelp("take it off one of the two lists");
  }
}
