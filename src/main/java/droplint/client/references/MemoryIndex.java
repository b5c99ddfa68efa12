package droplint.client.references;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.skills.Definitions;

/** Loads the MEMORY.md of the session and of its subagents. */
public final class MemoryIndex {
  private MemoryIndex() {}

  public static void load(
      Launch launch, Settings settings, Definitions definitions, Ledger ledger) {}
}
