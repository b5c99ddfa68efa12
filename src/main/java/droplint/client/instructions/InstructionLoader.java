package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.hooks.Hooks;
import droplint.client.settings.Settings;
import java.util.Set;

/** Decides which instruction files load, when and how often. */
public final class InstructionLoader {
  private InstructionLoader() {}

  public static Instructions load(Launch launch, Settings settings, Hooks hooks, Ledger ledger) {
    return new Instructions(Set.of(), false);
  }
}
