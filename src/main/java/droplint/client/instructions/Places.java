package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the files that have an instruction file's name and place, in the order of loading. */
final class Places {
  static final String CONFIG_FOLDER = ".claude";
  static final String RULES = ".claude/rules";
  static final String MARKDOWN = ".md";

  /** The last two load only from a disk that ignores letter case. */
  private static final List<String> NESTED_MARKERS =
      List.of("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", CONFIG_FOLDER, "claude.md", "Claude.md");

  private final Launch launch;
  private final Workspace workspace;
  private final Map<Path, InstructionFile> files = new LinkedHashMap<>();
  private final List<Path> otherRuleFiles = new ArrayList<>();

  Places(Launch launch) {
    this.launch = launch;
    this.workspace = launch.workspace();
    Path start = launch.folder();
    add(workspace.managedFolder().resolve("CLAUDE.md"), Role.CLAUDE, Scope.MANAGED, start);
    addRules(workspace.managedFolder().resolve(RULES), Scope.MANAGED, start);
    add(launch.userFolder().resolve("CLAUDE.md"), Role.CLAUDE, Scope.USER, start);
    addRules(launch.userFolder().resolve("rules"), Scope.USER, start);
    Path mainCheckout = mainCheckout();
    for (Path folder : downTo(start)) {
      boolean isOtherCheckout =
          mainCheckout != null
              && folder.startsWith(mainCheckout)
              && !launch.repository().contains(folder);
      if (isOtherCheckout) {
        addNames("personalNames", Role.CLAUDE, Scope.LOCAL, folder);
      } else {
        addFolder(folder);
      }
    }
    for (Path folder : nestedFolders()) {
      addFolder(folder);
    }
  }

  Collection<InstructionFile> files() {
    return files.values();
  }

  /** The files in folders of rules that are no rules, for want of the extension. */
  List<Path> otherRuleFiles() {
    return otherRuleFiles;
  }

  /** A folder and all above it, from the top down. */
  static List<Path> downTo(Path folder) {
    List<Path> folders = new ArrayList<>();
    for (Path above = folder; above != null; above = above.getParent()) {
      folders.add(above);
    }
    Collections.reverse(folders);
    return folders;
  }

  /** Whether two names in a folder lead to one entry, as they do where letter case is ignored. */
  static boolean isSameEntry(Workspace workspace, Path one, Path other) {
    return one.toString().equalsIgnoreCase(other.toString())
        && workspace.exists(one)
        && workspace.exists(other)
        && !(isSpeltAs(workspace, one) && isSpeltAs(workspace, other));
  }

  /** Whether the folder's listing has this very name. */
  static boolean isSpeltAs(Workspace workspace, Path path) {
    for (Path listed : workspace.list(PathText.folderOf(path))) {
      if (PathText.name(listed).equals(PathText.name(path))) {
        return true;
      }
    }
    return false;
  }

  private void addFolder(Path folder) {
    addNames("sharedNames", Role.CLAUDE, Scope.PROJECT, folder);
    addRules(folder.resolve(RULES), Scope.PROJECT, folder);
    addNames("personalNames", Role.CLAUDE, Scope.LOCAL, folder);
    addNames("agentsNames", Role.AGENTS, Scope.PROJECT, folder);
  }

  private void addNames(String key, Role role, Scope scope, Path folder) {
    for (String name : launch.data().names("instructions." + key)) {
      add(folder.resolve(name), role, scope, folder);
    }
  }

  private void addRules(Path rules, Scope scope, Path folder) {
    for (Path file : workspace.isFolder(rules) ? workspace.walk(rules) : List.of(rules)) {
      if (PathText.name(file).endsWith(MARKDOWN) || !workspace.exists(file)) {
        add(file, Role.RULE, scope, folder);
      } else {
        otherRuleFiles.add(file);
      }
    }
  }

  private void add(Path path, Role role, Scope scope, Path folder) {
    if (workspace.exists(path) ? !workspace.isFolder(path) : workspace.linkTarget(path) != null) {
      boolean nested = !launch.folder().startsWith(folder);
      files.putIfAbsent(path, new InstructionFile(path, role, scope, folder, nested));
    }
  }

  private Set<Path> nestedFolders() {
    Set<Path> folders = new TreeSet<>();
    for (String name : NESTED_MARKERS) {
      for (Path found : launch.find(name)) {
        Path folder = PathText.folderOf(found);
        if (!launch.folder().startsWith(folder) && !PathText.name(folder).equals(CONFIG_FOLDER)) {
          folders.add(folder);
        }
      }
    }
    return folders;
  }

  /** The checkout that a linked worktree belongs to; its shared files are the worktree's own. */
  private @Nullable Path mainCheckout() {
    Path root = launch.repository().root();
    Path marker = root.resolve(".git");
    Source link = workspace.isFile(marker) ? workspace.read(marker) : null;
    if (link == null || !link.text().startsWith("gitdir:")) {
      return null;
    }
    Path entry = workspace.resolve(root, link.text().substring("gitdir:".length()).strip());
    Path entries = entry == null ? root : PathText.folderOf(entry);
    return entries.endsWith(".git/worktrees")
        ? workspace.realPath(PathText.folderOf(PathText.folderOf(entries)))
        : null;
  }
}
