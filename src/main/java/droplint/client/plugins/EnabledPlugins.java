package droplint.client.plugins;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The plugins that take part in a session. Their faults are their authors' business and are not
 * reported; {@link PluginFinder} does that for the plugins that are written in the repository.
 */
public final class EnabledPlugins {
  private static final String SKILLS_FOLDER_SUFFIX = "@skills-dir";
  private static final String BUILT_IN_SUFFIX = "@builtin";

  private final Launch launch;
  private final Settings settings;
  private final Ledger ledger;
  private final Map<String, Setting> switches = new LinkedHashMap<>();
  private final List<Plugin> plugins = new ArrayList<>();
  private @Nullable PluginReader reader;

  private EnabledPlugins(Launch launch, Settings settings, Ledger ledger) {
    this.launch = launch;
    this.settings = settings;
    this.ledger = ledger;
  }

  public static List<Plugin> load(Launch launch, Settings settings, Ledger ledger) {
    return new EnabledPlugins(launch, settings, ledger).load();
  }

  private List<Plugin> load() {
    for (Setting map : settings.values("enabledPlugins")) {
      for (Node.Entry entry : map.value().entries()) {
        switches.put(entry.key(), new Setting(entry.value(), map.scope()));
      }
    }
    var installations = new Installations(launch, settings);
    for (Map.Entry<String, Setting> entry : switches.entrySet()) {
      String id = entry.getKey();
      if (isOn(entry.getValue().value())
          && !id.endsWith(SKILLS_FOLDER_SUFFIX)
          && !id.endsWith(BUILT_IN_SUFFIX)) {
        loadInstalled(id, entry.getValue(), installations.find(id));
      }
    }
    loadSkillsFolder(launch.userFolder().resolve("skills"), false);
    if (!launch.folder().resolve(".claude").equals(launch.userFolder())) {
      loadSkillsFolder(launch.folder().resolve(".claude/skills"), true);
    }
    return plugins;
  }

  private void loadInstalled(String id, Setting enabling, Installations.@Nullable Place place) {
    if (place == null) {
      withhold(id, enabling.value().span().path(), "enabled, but not installed on this machine");
    } else {
      add(id, place.root(), reader().read(place.root(), place.entry()));
    }
  }

  private void loadSkillsFolder(Path folder, boolean needsTrust) {
    for (Path root : possibleRoots(folder, needsTrust)) {
      Source manifest = launch.workspace().read(PluginFiles.manifestOf(root));
      if (manifest == null) {
        continue;
      }
      PluginReader.Result result = reader().read(root, null);
      String id = result.name() + SKILLS_FOLDER_SUFFIX;
      if (!isEnabled(id, launch.documents().json(manifest).root())) {
        withhold(id, root, "not enabled");
      } else if (needsTrust && !Installations.isTrusted(launch)) {
        withhold(id, root, "waits for the folder to be trusted");
      } else {
        add(id, root, result);
      }
    }
  }

  /**
   * Without trust none of them loads, so the repository's file list is exact enough, and it saves a
   * failed look-up in every skill's folder.
   */
  private List<Path> possibleRoots(Path folder, boolean needsTrust) {
    List<Path> children = launch.workspace().list(folder);
    if (children.isEmpty() || !needsTrust || Installations.isTrusted(launch)) {
      return children;
    }
    List<Path> roots = new ArrayList<>();
    for (Path root : PluginFinder.foldersWith(launch, PluginFiles.MANIFEST)) {
      if (folder.equals(root.getParent())) {
        roots.add(root);
      }
    }
    return roots;
  }

  private boolean isEnabled(String id, @Nullable Node manifest) {
    Setting setting = switches.get(id);
    if (setting != null) {
      return isOn(setting.value());
    }
    Node byDefault = manifest == null ? null : manifest.get("defaultEnabled");
    return byDefault == null || isOn(byDefault);
  }

  private void add(String id, Path root, PluginReader.Result result) {
    Plugin plugin = result.plugin();
    if (settings.switchedOn("CLAUDE_CODE_SAFE_MODE") != null) {
      withhold(id, root, "safe mode is on");
    } else if (plugin != null) {
      plugins.add(plugin);
      ledger.add(Item.of(Item.Kind.PLUGIN, id, root, ""));
    } else if (result.causes().isEmpty()) {
      withhold(id, root, "its manifest could not be checked");
    } else {
      ledger.add(Item.lost(Item.Kind.PLUGIN, id, root, result.causes().get(0)));
    }
  }

  private void withhold(String id, Path path, String why) {
    ledger.add(Item.withheld(Item.Kind.PLUGIN, id, path, why));
  }

  /** Made on first use, so that a start without plugins reads no plugin data. */
  private PluginReader reader() {
    if (reader == null) {
      reader = new PluginReader(launch);
    }
    return reader;
  }

  private static boolean isOn(Node value) {
    return value instanceof Node.Bool on && on.value();
  }
}
