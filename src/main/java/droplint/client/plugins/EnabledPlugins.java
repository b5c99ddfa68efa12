package droplint.client.plugins;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import java.util.List;

/** The plugins that take part in a session. */
public final class EnabledPlugins {
  private EnabledPlugins() {}

  public static List<Plugin> load(Launch launch, Settings settings, Ledger ledger) {
    return List.of();
  }
}
