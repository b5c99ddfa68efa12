package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.mcp.UnexpandedVariable.Reason;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the placeholders of one entry that reach the server as written. */
final class VariableCheck {
  private static final int MAX_FINDINGS = 100;

  private final Launch launch;
  private final Settings settings;
  private final McpServer server;
  private final Expansion expansion;
  private final Ledger ledger;
  private final Set<String> reported = new HashSet<>();

  VariableCheck(Launch launch, Settings settings, McpServer server, Ledger ledger) {
    this.launch = launch;
    this.settings = settings;
    this.server = server;
    this.expansion = new Expansion(launch, settings, server);
    this.ledger = ledger;
  }

  void run() {
    Map<String, Node.Text> named = server.namedValues();
    List<Node.Text> words = server.commandLine();
    int code = new Interpreters(launch.data()).codeIndex(Interpreters.valuesOf(words));
    for (int i = 0; i < words.size(); i++) {
      if (i != code) {
        // Some servers expand their own arguments, from the `env` that they are given.
        check(words.get(i), i == 0 ? Set.of() : named.keySet());
      }
    }
    if (!server.isStdio() && server.config().get("url") instanceof Node.Text url) {
      check(url, Set.of());
    }
    for (Node.Text value : named.values()) {
      check(value, Set.of());
    }
  }

  private void check(Node.Text text, Set<String> leftToServer) {
    for (Placeholder placeholder : Placeholder.in(text.value())) {
      Reason reason = leftToServer.contains(placeholder.name()) ? null : whyItStays(placeholder);
      if (reason == null || !reported.add(placeholder.form().name() + placeholder.name())) {
        continue;
      }
      if (reported.size() > MAX_FINDINGS) {
        launch
            .workspace()
            .giveUp(
                text.span().path(),
                "a server has more than droplint's limit of " + MAX_FINDINGS + " placeholders");
        return;
      }
      var span =
          new Span(
              text.span().source(),
              Json.offsetOf(text, placeholder.start()),
              Json.offsetOf(text, placeholder.end()));
      Variable inVain =
          reason == Reason.PROJECT_SETTINGS ? settings.variable(placeholder.name()) : null;
      ledger.report(
          new UnexpandedVariable(
              span, server.name(), placeholder, reason, inVain == null ? null : inVain.origin()));
    }
  }

  private @Nullable Reason whyItStays(Placeholder placeholder) {
    ClientData data = launch.data();
    String name = placeholder.name();
    boolean inPlugin = server.pluginRoot() != null;
    if (placeholder.form() != Placeholder.Form.BRACED || placeholder.nests()) {
      return inPlugin && name.startsWith("user_config.") ? null : Reason.SPELLING;
    }
    if (expansion.valueOf(placeholder) != null
        || data.names("mcp.alwaysSetVariables").contains(name)) {
      return null;
    }
    if (data.names("mcp.pluginVariables").contains(name)) {
      return inPlugin ? null : Reason.PLUGIN_ONLY;
    }
    if (data.names("mcp.editorVariables").contains(name)) {
      return Reason.EDITOR_ONLY;
    }
    if (settings.variable(name) != null) {
      return Reason.PROJECT_SETTINGS;
    }
    return inPlugin || launch.workspace().isEnvironmentForeign()
        ? Reason.MAYBE_UNSET
        : Reason.UNSET;
  }
}
