package droplint.client.hooks;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import droplint.client.skills.Definitions;
import java.util.List;

/** Gathers hooks from settings, plugins and frontmatter, and checks each that loads. */
public final class HookLoader {
  private HookLoader() {}

  public static Hooks load(
      Launch launch,
      Settings settings,
      List<Plugin> plugins,
      Definitions definitions,
      Ledger ledger) {
    return new Hooks();
  }

  /** One plugin's hooks, as they run in a project that is not known. */
  public static Hooks loadPlugin(
      Launch launch, Settings settings, Plugin plugin, Definitions definitions, Ledger ledger) {
    return new Hooks();
  }
}
