package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A setting or variable that stops the hooks of a scope. */
record Switch(String name, Origin origin, boolean isVariable) {
  private static final String DISABLE_ALL = "disableAllHooks";
  private static final String MANAGED_ONLY = "allowManagedHooksOnly";
  private static final String PLUGIN_ONLY = "strictPluginOnlyCustomization";

  /** The switch that is in effect for a scope, or null. */
  static @Nullable Switch stopping(Scope scope, Settings settings, ClientData data) {
    Variable mode = settings.switchedOn("CLAUDE_CODE_SIMPLE");
    if (mode == null && scope != Scope.MANAGED) {
      mode = settings.switchedOn("CLAUDE_CODE_SAFE_MODE");
    }
    if (mode != null) {
      return new Switch(mode.name(), mode.origin(), true);
    }
    Setting disabling = disabling(settings, data);
    if (disabling != null && (scope != Scope.MANAGED || disabling.scope() == Scope.MANAGED)) {
      return new Switch(DISABLE_ALL, disabling.origin(), false);
    }
    Setting managedOnly = managed(settings, MANAGED_ONLY);
    if (managedOnly != null && scope != Scope.MANAGED && isTrue(managedOnly)) {
      return new Switch(MANAGED_ONLY, managedOnly.origin(), false);
    }
    Setting pluginOnly = managed(settings, PLUGIN_ONLY);
    if (pluginOnly != null
        && scope != Scope.MANAGED
        && scope != Scope.PLUGIN
        && coversHooks(pluginOnly)) {
      return new Switch(PLUGIN_ONLY, pluginOnly.origin(), false);
    }
    return null;
  }

  private static @Nullable Setting disabling(Settings settings, ClientData data) {
    Setting deciding = null;
    for (Setting setting : settings.values(DISABLE_ALL)) {
      boolean yieldsToUser =
          setting.scope() == Scope.PROJECT
              && deciding != null
              && data.has("hooks.userSwitchBeatsProject");
      if (isTrue(setting)) {
        deciding = setting;
      } else if (!yieldsToUser) {
        deciding = null;
      }
    }
    return deciding;
  }

  private static @Nullable Setting managed(Settings settings, String key) {
    Setting setting = settings.value(key);
    return setting != null && setting.scope() == Scope.MANAGED ? setting : null;
  }

  private static boolean coversHooks(Setting setting) {
    for (Node surface : setting.value().items()) {
      if ("hooks".equals(surface.text())) {
        return true;
      }
    }
    return isTrue(setting);
  }

  private static boolean isTrue(Setting setting) {
    return setting.value() instanceof Node.Bool flag && flag.value();
  }
}
