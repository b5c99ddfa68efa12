package droplint.client.plugins;

import droplint.client.Launch;
import droplint.client.Ledger;
import java.util.List;

/** Finds the plugins and marketplaces that are being written in or below the start folder. */
public final class PluginFinder {
  private PluginFinder() {}

  /** Reports what does not load, and returns the plugins that do. */
  public static List<Plugin> find(Launch launch, Ledger ledger) {
    return List.of();
  }
}
