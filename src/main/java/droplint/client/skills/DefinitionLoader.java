package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.listing.Candidate;
import droplint.client.listing.Listing;
import droplint.client.listing.PackageTrigger;
import droplint.client.listing.Switches;
import droplint.client.listing.Visibility;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import droplint.workspace.PathText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Loads skills, commands, subagents and output styles, and builds their listing. */
public final class DefinitionLoader {
  private final Launch launch;
  private final Settings settings;
  private final List<ConfigFolder> configs;
  private final List<Plugin> plugins;
  private final Ledger ledger;

  /** Takes what is wrong inside plugins, which only a plugin's own check reports. */
  private final Ledger pluginLedger;

  private DefinitionLoader(
      Launch launch,
      Settings settings,
      List<ConfigFolder> configs,
      List<Plugin> plugins,
      Ledger ledger,
      Ledger pluginLedger) {
    this.launch = launch;
    this.settings = settings;
    this.configs = configs;
    this.plugins = plugins;
    this.ledger = ledger;
    this.pluginLedger = pluginLedger;
  }

  public static Definitions load(
      Launch launch, Settings settings, List<Plugin> plugins, Ledger ledger) {
    var ofPlugins = new Ledger();
    Definitions definitions =
        new DefinitionLoader(
                launch, settings, ConfigFolder.atStart(launch), plugins, ledger, ofPlugins)
            .run(ConfigFolder.below(launch), "");
    for (Item unlisted : ofPlugins.close(launch).items()) {
      ledger.add(unlisted);
    }
    return definitions;
  }

  /** One plugin's definitions, with the listing budget to themselves. */
  public static Definitions loadPlugin(
      Launch launch, Settings settings, Plugin plugin, Ledger ledger) {
    return new DefinitionLoader(launch, settings, List.of(), List.of(plugin), ledger, ledger)
        .run(List.of(), plugin.name());
  }

  private Definitions run(List<ConfigFolder> packages, String lonePlugin) {
    SkillLoader loader = loadSkills(packages);
    List<Skill> skills = loader.skills();
    List<Candidate> workflows =
        Switches.areWorkflowsOff(settings)
            ? List.of()
            : Workflows.load(launch, configs, plugins, ledger, pluginLedger);
    Listing.build(
        launch,
        settings,
        Candidates.of(launch, settings, loader, workflows, plugins, ledger),
        lonePlugin,
        ledger);

    List<Definition> all = new ArrayList<>();
    for (Skill skill : skills) {
      if (Visibility.of(settings, skill.name(), skill.file().scope()) != Visibility.OFF) {
        all.add(skill.definition());
      }
    }
    var preloads = new Preloads(launch.data(), skills);
    for (Definition agent : loadSubagents()) {
      all.add(agent);
      preloads.resolve(agent, agent.plugin() == null ? ledger : pluginLedger);
    }
    all.addAll(OutputStyles.load(launch, settings, configs, plugins, ledger));
    return new Definitions(all, preloads.preloaded());
  }

  private SkillLoader loadSkills(List<ConfigFolder> packages) {
    var loader = new SkillLoader(launch, settings);
    for (ConfigFolder config : configs) {
      loader.load(SkillFiles.skillsIn(launch, config, null), ledger);
    }
    loader.load(SkillFiles.commandsIn(launch, configs), ledger);
    loader.load(SkillFiles.of(plugins), pluginLedger);
    for (ConfigFolder config : packages) {
      var trigger = new PackageTrigger(launch.folder(), PathText.folderOf(config.path()));
      loader.load(SkillFiles.skillsIn(launch, config, trigger), ledger);
    }
    for (ConfigFolder config : configs) {
      StraySkills.check(launch, config, loader, ledger);
      StrayCommands.check(launch, config, loader, ledger);
    }
    for (ConfigFolder config : packages) {
      StraySkills.check(launch, config, loader, ledger);
    }
    return loader;
  }

  private Collection<Definition> loadSubagents() {
    var loader = new SubagentLoader(launch);
    loader.load(configs, ledger);
    for (Plugin plugin : plugins) {
      loader.load(plugin, pluginLedger);
    }
    loader.list(settings, ledger);
    for (ConfigFolder config : configs) {
      StraySubagents.check(launch, config, loader.subagents(), ledger);
    }
    return loader.subagents();
  }
}
