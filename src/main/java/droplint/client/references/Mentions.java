package droplint.client.references;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.skills.Definition;
import droplint.client.skills.Definitions;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.Set;

/** Decides what the {@code @path} mentions of prompts, commands and skills attach. */
public final class Mentions {
  private Mentions() {}

  /**
   * Reports on the definitions' bodies.
   *
   * @param loadedFiles the real paths of the instruction files, whose mentions lose nothing by
   *     failing
   */
  public static void load(
      Launch launch,
      Settings settings,
      Definitions definitions,
      Set<Path> loadedFiles,
      Ledger ledger) {
    for (Definition definition : definitions.all()) {
      Source source = definition.source();
      if (source.text().indexOf('@') >= 0 && !source.encoding().isUtf16()) {
        boolean preloaded = definitions.preloaded().contains(source.path());
        for (ReferenceCause cause :
            new BodyMentions(launch, settings, definition, preloaded).causes()) {
          if (!loadedFiles.contains(Lookup.real(launch, cause.target()))) {
            ledger.report(cause);
          }
        }
      }
    }
  }

  /** Adds an item for each mention in a typed prompt. */
  public static void loadPrompt(Launch launch, Settings settings, String prompt, Ledger ledger) {
    if (prompt.indexOf('@') >= 0) {
      for (Item item : new PromptMentions(launch, settings, prompt).items()) {
        ledger.add(item);
      }
    }
  }
}
