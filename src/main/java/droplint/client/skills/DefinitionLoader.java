package droplint.client.skills;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import java.util.List;
import java.util.Set;

/** Loads skills, commands, subagents and output styles, and builds their listing. */
public final class DefinitionLoader {
  private DefinitionLoader() {}

  public static Definitions load(
      Launch launch, Settings settings, List<Plugin> plugins, Ledger ledger) {
    return new Definitions(List.of(), Set.of());
  }

  /** One plugin's definitions, with the listing budget to themselves. */
  public static Definitions loadPlugin(
      Launch launch, Settings settings, Plugin plugin, Ledger ledger) {
    return new Definitions(List.of(), Set.of());
  }
}
