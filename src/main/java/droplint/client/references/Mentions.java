package droplint.client.references;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.skills.Definition;
import droplint.client.skills.Definitions;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides what the {@code @path} mentions of prompts, commands and skills attach. */
public final class Mentions {
  private Mentions() {}

  /** Reports on the definitions' bodies. The instruction files must be in the ledger by now. */
  public static void load(
      Launch launch, Settings settings, Definitions definitions, Ledger ledger) {
    List<ReferenceCause> causes = new ArrayList<>();
    for (Definition definition : definitions.all()) {
      Source source = definition.source();
      if (source.text().indexOf('@') >= 0 && !source.encoding().isUtf16()) {
        boolean preloaded = definitions.preloaded().contains(source.path());
        causes.addAll(new BodyMentions(launch, settings, definition, preloaded).causes());
      }
    }
    if (!causes.isEmpty()) {
      report(launch, causes, ledger);
    }
    WebFetchCut.check(launch, settings, definitions, ledger);
  }

  /** Adds an item for each mention in a typed prompt. */
  public static void loadPrompt(Launch launch, Settings settings, String prompt, Ledger ledger) {
    if (prompt.indexOf('@') >= 0) {
      for (Item item : new PromptMentions(launch, settings, prompt).items()) {
        ledger.add(item);
      }
    }
  }

  /** A mention of a file that the session has as instructions loses nothing by failing. */
  private static void report(Launch launch, List<ReferenceCause> causes, Ledger ledger) {
    Set<Path> instructions = new HashSet<>();
    for (Item item : ledger.close(launch).items()) {
      if (item.kind() == Item.Kind.INSTRUCTIONS && item.when() == Item.When.START) {
        instructions.add(Lookup.real(launch, item.path()));
      }
    }
    for (ReferenceCause cause : causes) {
      if (!instructions.contains(Lookup.real(launch, cause.target()))) {
        ledger.report(cause);
      }
    }
  }
}
