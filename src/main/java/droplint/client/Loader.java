package droplint.client;

import droplint.client.hooks.HookLoader;
import droplint.client.hooks.HookOutcomes;
import droplint.client.hooks.Hooks;
import droplint.client.instructions.InstructionLoader;
import droplint.client.instructions.Instructions;
import droplint.client.mcp.McpLoader;
import droplint.client.plugins.EnabledPlugins;
import droplint.client.plugins.Plugin;
import droplint.client.plugins.PluginFinder;
import droplint.client.references.MemoryIndex;
import droplint.client.references.Mentions;
import droplint.client.references.WebFetchCut;
import droplint.client.settings.PermissionRules;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsLoader;
import droplint.client.skills.DefinitionLoader;
import droplint.client.skills.Definitions;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Runs the areas of the model in the order in which they depend on each other. If one crashes, the
 * others go on as if it had found nothing.
 */
public final class Loader {
  private static final Definitions NO_DEFINITIONS = new Definitions(List.of(), Set.of());

  private Loader() {}

  /** What a session gets that starts with this prompt, which may be empty. */
  public static Delivery load(Launch launch, String prompt) {
    var ledger = new Ledger();
    Settings settings =
        ledger.confine(
            "settings", () -> SettingsLoader.load(launch, ledger), Settings.defaults(launch));
    List<Plugin> plugins =
        ledger.confine("plugins", () -> EnabledPlugins.load(launch, settings, ledger), List.of());
    Definitions definitions =
        ledger.confine(
            "skills",
            () -> DefinitionLoader.load(launch, settings, plugins, ledger),
            NO_DEFINITIONS);
    Hooks hooks =
        ledger.confine(
            "hooks",
            () -> HookLoader.load(launch, settings, plugins, definitions, ledger),
            Hooks.none(launch.data()));
    Instructions instructions =
        ledger.confine(
            "instruction files",
            () -> InstructionLoader.load(launch, settings, hooks, ledger),
            new Instructions(Set.of(), false));
    ledger.confine(
        "hook output",
        () ->
            HookOutcomes.check(
                launch, hooks, instructions.loadedFiles(), instructions.switchedOff(), ledger));
    ledger.confine(
        "references",
        () -> {
          MemoryIndex.load(launch, settings, definitions, ledger);
          Mentions.load(launch, settings, definitions, instructions.loadedFiles(), ledger);
          WebFetchCut.check(launch, settings, definitions, ledger);
          Mentions.loadPrompt(launch, settings, prompt, ledger);
        });
    Set<String> servers =
        ledger.confine(
            "MCP servers", () -> McpLoader.load(launch, settings, plugins, ledger), Set.of());
    ledger.confine("permissions", () -> PermissionRules.check(launch, settings, servers, ledger));
    return ledger.close(launch);
  }

  /** Finds the plugins and saved tool lists that are being written, which no session here loads. */
  static List<Plugin> findAuthored(Launch launch, List<Path> fileArguments, Ledger ledger) {
    ledger.confine("tool lists", () -> McpLoader.loadToolLists(launch, fileArguments, ledger));
    return ledger.confine("plugins", () -> PluginFinder.find(launch, ledger), List.of());
  }

  /** What a plugin's users get from it, whatever their project and settings. */
  static Delivery loadPlugin(Launch launch, Plugin plugin) {
    var ledger = new Ledger();
    Settings settings = Settings.defaults(launch);
    ledger.confine(
        "a plugin",
        () -> {
          Definitions definitions = DefinitionLoader.loadPlugin(launch, settings, plugin, ledger);
          Hooks hooks = HookLoader.loadPlugin(launch, settings, plugin, definitions, ledger);
          HookOutcomes.check(launch, hooks, Set.of(), false, ledger);
          Mentions.load(launch, settings, definitions, Set.of(), ledger);
          WebFetchCut.check(launch, settings, definitions, ledger);
          McpLoader.loadPlugin(launch, settings, plugin, ledger);
        });
    return ledger.close(launch);
  }
}
