package droplint.client.mcp;

import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills in the variables of one server's entry, as the client does. */
public final class Expansion {
  /** A longer text is no path, and not worth expanding to look for a file. */
  static final int LONGEST_PATH = 8192;

  static final String PROJECT_DIR = "CLAUDE_PROJECT_DIR";
  private static final String PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

  private final Launch launch;
  private final Settings settings;
  private final McpServer server;

  public Expansion(Launch launch, Settings settings, McpServer server) {
    this.launch = launch;
    this.settings = settings;
    this.server = server;
  }

  /** The text that the server gets. What cannot be expanded stays as written. */
  public String apply(String text) {
    var result = new StringBuilder();
    int copied = 0;
    for (Placeholder placeholder : Placeholder.in(text)) {
      String value = valueOf(placeholder);
      if (value != null) {
        result.append(text, copied, placeholder.start()).append(value);
        copied = placeholder.end();
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  /** The variables of settings and the environment that {@link #apply} puts into a text. */
  public List<Variable> variablesIn(String text) {
    List<Variable> used = new ArrayList<>();
    for (Placeholder placeholder : Placeholder.in(text)) {
      Variable variable =
          placeholder.form() == Placeholder.Form.BRACED ? variable(placeholder.name()) : null;
      if (variable != null) {
        used.add(variable);
      }
    }
    return used;
  }

  /** The folders that the client tells a plugin's server about. */
  public Map<String, String> placeVariables() {
    Path pluginRoot = server.pluginRoot();
    return pluginRoot == null
        ? Map.of()
        : Map.of(PLUGIN_ROOT, pluginRoot.toString(), PROJECT_DIR, launch.folder().toString());
  }

  /** What replaces a placeholder, or null if it stays. */
  @Nullable String valueOf(Placeholder placeholder) {
    if (placeholder.form() != Placeholder.Form.BRACED) {
      return null;
    }
    String place = placeVariables().get(placeholder.name());
    if (place != null) {
      return place;
    }
    Variable variable = variable(placeholder.name());
    return variable != null ? variable.value() : placeholder.fallback();
  }

  /** Project and local settings do not feed expansion. */
  private @Nullable Variable variable(String name) {
    Variable strongest = settings.variable(name);
    if (strongest == null || !isOfProject(strongest.scope())) {
      return strongest;
    }
    for (Setting setting : settings.values("env", name)) {
      if (setting.scope() == Scope.USER) {
        Node value = setting.value();
        String text = Objects.requireNonNullElse(value.text(), value.span().text());
        return new Variable(name, text, setting.origin(), Scope.USER);
      }
    }
    String inherited = launch.workspace().variable(name);
    return inherited == null
        ? null
        : new Variable(name, inherited, new Origin.InEnvironment(name), null);
  }

  private static boolean isOfProject(@Nullable Scope scope) {
    return scope == Scope.PROJECT || scope == Scope.LOCAL;
  }
}
