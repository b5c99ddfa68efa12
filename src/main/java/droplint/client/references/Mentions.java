package droplint.client.references;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.skills.Definitions;

/** Decides what the {@code @path} mentions of prompts, commands and skills attach. */
public final class Mentions {
  private Mentions() {}

  public static void load(
      Launch launch, Settings settings, Definitions definitions, Ledger ledger) {}

  /** Adds an item for each mention in a typed prompt. */
  public static void loadPrompt(Launch launch, Settings settings, String prompt, Ledger ledger) {}
}
