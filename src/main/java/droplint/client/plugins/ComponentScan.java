package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.hookschema.HookSchema;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects a plugin's components from its folder, its valid manifest and its marketplace entry. */
final class ComponentScan {
  private final Launch launch;
  private final Workspace workspace;
  private final Path root;
  private final @Nullable Node manifest;
  private final Marketplace.@Nullable Entry entry;
  private final DeclaredPaths declared;
  private final List<Node> holders = new ArrayList<>();
  private final List<Cause> losses = new ArrayList<>();
  private final Set<Path> namedDirectly = new HashSet<>();
  private final Map<Component, Node> replacingLists = new EnumMap<>(Component.class);

  ComponentScan(
      Launch launch, Path root, @Nullable Node manifest, Marketplace.@Nullable Entry entry) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.root = root;
    this.manifest = manifest;
    this.entry = entry;
    if (manifest != null) {
      holders.add(manifest);
    }
    if (entry != null) {
      holders.add(entry.node());
    }
    this.declared = new DeclaredPaths(launch, root, holders, losses);
  }

  Plugin scan(String name) {
    List<Node> inlineHooks = new ArrayList<>();
    List<Node> inlineServers = new ArrayList<>();
    Map<String, Node.Entry> commandEntries = new LinkedHashMap<>();
    for (Node holder : holders) {
      Node map = holder.get(Component.COMMAND.key());
      for (Node.Entry command : map == null ? List.<Node.Entry>of() : map.effectiveEntries()) {
        commandEntries.put(command.key(), command);
      }
      if (!HookSchema.inlineMaps(holder).isEmpty()) {
        inlineHooks.add(holder);
      }
      addObjects(holder.get(Component.MCP_SERVERS.key()), inlineServers);
    }
    return new Plugin(
        name,
        root,
        skills(),
        commands(commandEntries.values()),
        markdownFiles(Component.SUBAGENT),
        markdownFiles(Component.OUTPUT_STYLE),
        namedDirectly,
        commandEntries,
        jsonFiles(Component.HOOKS),
        inlineHooks,
        jsonFiles(Component.MCP_SERVERS),
        inlineServers);
  }

  /** The paths and files that the scan skipped. */
  List<Cause> losses() {
    return losses;
  }

  /** The lists that stood in for a default folder. */
  Map<Component, Node> replacingLists() {
    return replacingLists;
  }

  private List<Path> skills() {
    List<Path> listed = declared.resolve(Component.SKILL);
    Path defaultFolder = root.resolve(Component.SKILL.defaultPath());
    Node picked = entry != null && entry.isAtMarketplaceRoot() ? entry.node().get("skills") : null;
    List<Path> folders = new ArrayList<>();
    if (picked != null && !listed.isEmpty() && !listed.contains(root)) {
      replacingLists.put(Component.SKILL, picked);
    } else {
      folders.add(defaultFolder);
    }
    folders.addAll(listed);
    Set<Path> skills = new LinkedHashSet<>();
    for (Path folder : folders) {
      if (!addSkill(folder, true, skills)) {
        for (Path child : workspace.list(folder)) {
          addSkill(child, false, skills);
        }
      }
    }
    if (!workspace.isFolder(defaultFolder) && !declared.hasKey(Component.SKILL)) {
      addSkill(root, true, skills);
    }
    return List.copyOf(skills);
  }

  /** Returns whether the folder is a skill. */
  private boolean addSkill(Path folder, boolean isNamed, Set<Path> skills) {
    Path file = folder.resolve(PluginFiles.SKILL);
    boolean isSkill = workspace.isFile(file);
    if (isSkill && fits(Component.SKILL, file) && skills.add(file) && isNamed) {
      namedDirectly.add(file);
    }
    return isSkill;
  }

  private Map<String, Path> commands(Collection<Node.Entry> entries) {
    Map<Path, String> names = new LinkedHashMap<>();
    for (Path place : places(Component.COMMAND)) {
      if (workspace.isFile(place) && !names.containsKey(place)) {
        namedDirectly.add(place);
      }
      addCommands(place, names);
    }
    for (Node.Entry command : entries) {
      String source = command.value().textAt("source");
      if (source != null) {
        names.replace(workspace.resolve(root, source), command.key());
      }
    }
    Map<String, Path> commands = new LinkedHashMap<>();
    for (Map.Entry<Path, String> command : names.entrySet()) {
      if (fits(Component.COMMAND, command.getKey())) {
        commands.putIfAbsent(command.getValue(), command.getKey());
      }
    }
    return commands;
  }

  /** A folder that holds a SKILL.md is one command, and its other files are none. */
  private void addCommands(Path place, Map<Path, String> names) {
    for (Path file : markdownIn(place)) {
      Path skill = outermostSkill(place, file);
      if (skill == null || skill.equals(file)) {
        Path named = skill == null ? file : PathText.folderOf(skill);
        String path = named.equals(place) ? PathText.name(named) : PathText.relative(place, named);
        names.putIfAbsent(file, PluginFiles.withoutExtension(path).replace('/', ':'));
      }
    }
  }

  private @Nullable Path outermostSkill(Path place, Path file) {
    Path found = null;
    for (Path folder = file.getParent();
        folder != null && folder.startsWith(place);
        folder = folder.getParent()) {
      Path skill = folder.resolve(PluginFiles.SKILL);
      found = workspace.isFile(skill) ? skill : found;
    }
    return found;
  }

  private List<Path> markdownFiles(Component component) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path place : places(component)) {
      for (Path file : markdownIn(place)) {
        if (fits(component, file) && files.add(file) && file.equals(place)) {
          namedDirectly.add(file);
        }
      }
    }
    return List.copyOf(files);
  }

  private List<Path> markdownIn(Path place) {
    List<Path> files = new ArrayList<>();
    for (Path file : workspace.isFolder(place) ? workspace.walk(place) : List.of(place)) {
      if (PluginFiles.isMarkdown(file) && workspace.isFile(file)) {
        files.add(file);
      }
    }
    return files;
  }

  /** A manifest's list replaces the default folder; a marketplace entry's adds to it. */
  private List<Path> places(Component component) {
    List<Path> places = new ArrayList<>();
    Node list = manifest == null ? null : manifest.get(component.key());
    if (list == null) {
      places.add(root.resolve(component.defaultPath()));
    } else {
      replacingLists.put(component, list);
    }
    places.addAll(declared.resolve(component));
    return places;
  }

  private List<Path> jsonFiles(Component component) {
    Set<Path> files = new LinkedHashSet<>();
    Path defaultFile = root.resolve(component.defaultPath());
    if (workspace.isFile(defaultFile)) {
      files.add(defaultFile);
    }
    files.addAll(declared.resolve(component));
    return List.copyOf(files);
  }

  private boolean fits(Component component, Path file) {
    int limit = launch.data().number("plugins.maxFileBytes");
    long size = workspace.size(file);
    if (size > limit) {
      losses.add(new ComponentNotLoaded.TooLarge(Span.of(file), component, size, limit));
    }
    return size <= limit;
  }

  private static void addObjects(@Nullable Node value, List<Node> objects) {
    if (value instanceof Node.Mapping) {
      objects.add(value);
    } else if (value != null) {
      for (Node item : value.items()) {
        addObjects(item, objects);
      }
    }
  }
}
