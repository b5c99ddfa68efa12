package droplint.client.skills;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.client.plugins.Plugin;
import droplint.syntax.NameOrder;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the files of skills and commands, in the order in which the client lists them. */
final class SkillFiles {
  private SkillFiles() {}

  static List<SkillFile> skillsIn(Launch launch, ConfigFolder config, @Nullable Trigger trigger) {
    Workspace workspace = launch.workspace();
    Map<String, SkillFile> sorted = new TreeMap<>();
    for (Path folder : workspace.list(config.path().resolve("skills"))) {
      Path file = folder.resolve(Names.SKILL_FILE);
      String name = PathText.name(folder);
      if (workspace.exists(file) && !isReserved(launch.data(), name)) {
        sorted.put(
            NameOrder.key(name),
            new SkillFile(Definition.Kind.SKILL, name, file, config.scope(), null, trigger));
      }
    }
    return new ArrayList<>(sorted.values());
  }

  /** Whether the client keeps a folder of this name under {@code skills} for itself. */
  static boolean isReserved(ClientData data, String folder) {
    int colon = folder.indexOf(':');
    String owner = colon < 0 ? folder : folder.substring(0, colon);
    return data.names("skills.reservedFolders").contains(owner.toLowerCase(Locale.ROOT));
  }

  /** The commands of all folders, sorted together. Of equal names the stronger scope's is first. */
  static List<SkillFile> commandsIn(Launch launch, List<ConfigFolder> configs) {
    Map<String, List<SkillFile>> sorted = new TreeMap<>();
    for (ConfigFolder config : configs) {
      Path root = config.path().resolve("commands");
      List<Path> files = config.filesIn(launch.workspace(), "commands");
      Set<Path> skillFolders = new HashSet<>();
      for (Path file : files) {
        if (isSkillFile(file)) {
          skillFolders.add(PathText.folderOf(file));
        }
      }
      for (Path file : files) {
        Path folder = PathText.folderOf(file);
        if (Names.isMarkdown(file) && (isSkillFile(file) || !skillFolders.contains(folder))) {
          String name =
              isSkillFile(file)
                  ? Names.namespace(root, folder) + PathText.name(folder)
                  : Names.namespace(root, file) + Names.stem(file);
          String key = NameOrder.key(name);
          sorted.putIfAbsent(key, new ArrayList<>());
          sorted
              .get(key)
              .add(new SkillFile(Definition.Kind.COMMAND, name, file, config.scope(), null, null));
        }
      }
    }
    List<SkillFile> commands = new ArrayList<>();
    for (List<SkillFile> namesakes : sorted.values()) {
      commands.addAll(namesakes);
    }
    return commands;
  }

  /** The commands of every plugin, then their skills. */
  static List<SkillFile> of(List<Plugin> plugins) {
    List<SkillFile> files = new ArrayList<>();
    for (Plugin plugin : plugins) {
      List<SkillFile> commands = new ArrayList<>();
      for (Map.Entry<String, Path> command : plugin.commands().entrySet()) {
        commands.add(
            inPlugin(plugin, Definition.Kind.COMMAND, command.getKey(), command.getValue()));
      }
      addInOrder(plugin, commands, files);
    }
    for (Plugin plugin : plugins) {
      List<SkillFile> skills = new ArrayList<>();
      for (Path file : plugin.skills()) {
        String name = Names.inPlugin(PathText.name(PathText.folderOf(file)));
        skills.add(inPlugin(plugin, Definition.Kind.SKILL, name, file));
      }
      addInOrder(plugin, skills, files);
    }
    return files;
  }

  /** The manifest's paths keep their order, and what one folder yields is sorted. */
  private static void addInOrder(Plugin plugin, List<SkillFile> found, List<SkillFile> files) {
    Map<Path, Map<String, SkillFile>> groups = new LinkedHashMap<>();
    for (SkillFile file : found) {
      Path folder =
          file.kind() == Definition.Kind.SKILL
              ? PathText.folderOf(PathText.folderOf(file.path()))
              : plugin.root();
      Path group = plugin.namedDirectly().contains(file.path()) ? file.path() : folder;
      groups.putIfAbsent(group, new TreeMap<>());
      groups.get(group).put(NameOrder.key(file.name()) + '\0' + file.path(), file);
    }
    for (Map<String, SkillFile> sorted : groups.values()) {
      files.addAll(sorted.values());
    }
  }

  private static SkillFile inPlugin(Plugin plugin, Definition.Kind kind, String name, Path file) {
    return new SkillFile(kind, plugin.name() + ":" + name, file, Scope.PLUGIN, plugin, null);
  }

  /** Among commands, and only there, the name may be in any letter case. */
  private static boolean isSkillFile(Path file) {
    return Names.isMarkdown(file) && PathText.name(file).equalsIgnoreCase(Names.SKILL_FILE);
  }
}
