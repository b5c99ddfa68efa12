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
import droplint.client.settings.PermissionRules;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsLoader;
import droplint.client.skills.DefinitionLoader;
import droplint.client.skills.Definitions;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Runs the areas of the model in the order in which they depend on each other. */
public final class Loader {
  private Loader() {}

  /** What a session gets that starts with this prompt, which may be empty. */
  public static Delivery load(Launch launch, String prompt) {
    var ledger = new Ledger();
    Settings settings = SettingsLoader.load(launch, ledger);
    List<Plugin> plugins = EnabledPlugins.load(launch, settings, ledger);
    Definitions definitions = DefinitionLoader.load(launch, settings, plugins, ledger);
    Hooks hooks = HookLoader.load(launch, settings, plugins, definitions, ledger);
    Instructions instructions = InstructionLoader.load(launch, settings, hooks, ledger);
    HookOutcomes.check(
        launch, hooks, instructions.loadedFiles(), instructions.switchedOff(), ledger);
    MemoryIndex.load(launch, settings, definitions, ledger);
    Mentions.load(launch, settings, definitions, ledger);
    Mentions.loadPrompt(launch, settings, prompt, ledger);
    Set<String> servers = McpLoader.load(launch, settings, plugins, ledger);
    PermissionRules.check(launch, settings, servers, ledger);
    return ledger.close(launch);
  }

  /** Finds the plugins and saved tool lists that are being written, which no session here loads. */
  static List<Plugin> findAuthored(Launch launch, List<Path> fileArguments, Ledger ledger) {
    McpLoader.loadToolLists(launch, fileArguments, ledger);
    return PluginFinder.find(launch, ledger);
  }

  /** What a plugin's users get from it, whatever their project and settings. */
  static Delivery loadPlugin(Launch launch, Plugin plugin) {
    var ledger = new Ledger();
    Settings settings = Settings.defaults(launch);
    Definitions definitions = DefinitionLoader.loadPlugin(launch, settings, plugin, ledger);
    Hooks hooks = HookLoader.loadPlugin(launch, settings, plugin, definitions, ledger);
    HookOutcomes.check(launch, hooks, Set.of(), false, ledger);
    Mentions.load(launch, settings, definitions, ledger);
    McpLoader.loadPlugin(launch, settings, plugin, ledger);
    return ledger.close(launch);
  }
}
