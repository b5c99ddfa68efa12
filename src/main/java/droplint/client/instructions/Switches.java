package droplint.client.instructions;

import droplint.client.ClientData;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The variables, mode and plugin setting in force, and the files that they drop. */
final class Switches {
  private final @Nullable Switch everything;
  private final @Nullable Switch onDemand;
  private final @Nullable Switch agents;
  private final Mode mode;
  private final boolean managedOnly;

  Switches(ClientData data, Settings settings, ModeChoice choice) {
    Switch withHooks = variable(data, settings, "dropAllAndHooks", Switch.Kind.ALL_FILES_AND_HOOKS);
    everything =
        withHooks != null ? withHooks : variable(data, settings, "dropAll", Switch.Kind.ALL_FILES);
    onDemand = variable(data, settings, "dropOnDemand", Switch.Kind.ON_DEMAND_FILES);
    Switch plugin = disabledPlugin(data, settings);
    Setting chosen = choice.setting();
    mode = plugin == null ? choice.mode() : Mode.CLAUDE_ONLY;
    agents =
        plugin != null || chosen == null || mode == Mode.BOTH
            ? plugin
            : new Switch(
                Switch.Kind.MODE, Objects.requireNonNull(chosen.value().text()), chosen.origin());
    managedOnly = mode == Mode.MANAGED_ONLY && data.has("instructions.agentsMd");
  }

  boolean letsClaudeFilesShadow() {
    return mode == Mode.FALLBACK;
  }

  /** Whether the project's files stay out at start. */
  boolean dropsStartFiles() {
    return everything != null || managedOnly;
  }

  boolean dropsEverything() {
    return everything != null;
  }

  /** The switch that drops a file, or null. */
  @Nullable Switch dropping(InstructionFile file, boolean loadsOnDemand) {
    if (everything != null) {
      return everything;
    }
    if (loadsOnDemand && onDemand != null) {
      return onDemand;
    }
    boolean isUnmanagedAtStart = !loadsOnDemand && file.scope() != Scope.MANAGED;
    return file.role() == Role.AGENTS || (managedOnly && isUnmanagedAtStart) ? agents : null;
  }

  private static @Nullable Switch variable(
      ClientData data, Settings settings, String key, Switch.Kind kind) {
    for (String name : data.names("instructions." + key)) {
      Variable variable = settings.switchedOn(name);
      if (variable != null) {
        return new Switch(kind, name, variable.origin());
      }
    }
    return null;
  }

  /** The strongest scope decides, under whichever id. */
  private static @Nullable Switch disabledPlugin(ClientData data, Settings settings) {
    Switch disabled = null;
    for (SettingsFile file : settings.files()) {
      for (String id : data.names("instructions.pluginIds")) {
        if (file.root().get("enabledPlugins", id) instanceof Node.Bool enabled) {
          disabled =
              enabled.value()
                  ? null
                  : new Switch(Switch.Kind.PLUGIN, id, Origin.of(enabled.span()));
        }
      }
    }
    return disabled;
  }
}
