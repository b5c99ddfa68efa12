package droplint.client;

import droplint.client.settings.SettingsNotInherited;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds the folders below a start that are set up to be started in themselves. */
final class NestedProjects {
  private NestedProjects() {}

  /** A project comes before any that holds it. */
  static List<Path> below(Launch launch, Set<Path> pluginRoots) {
    Workspace workspace = launch.workspace();
    Set<Path> folders = new TreeSet<>(Comparator.reverseOrder());
    for (Path claudeFolder : launch.find(".claude")) {
      if (workspace.isFile(claudeFolder.resolve("settings.json"))) {
        folders.add(PathText.folderOf(claudeFolder));
      }
    }
    for (Path servers : launch.find(".mcp.json")) {
      Path folder = PathText.folderOf(servers);
      if (workspace.isFile(servers)
          && !pluginRoots.contains(folder)
          && !workspace.isFolder(folder.resolve(".claude-plugin"))) {
        folders.add(folder);
      }
    }
    List<Path> projects = new ArrayList<>();
    for (Path folder : folders) {
      String way = "/" + PathText.relative(launch.folder(), folder) + "/";
      if (!folder.equals(launch.folder())
          && !way.contains("/.claude/")
          && !way.contains("/.claude-plugin/")) {
        projects.add(folder);
      }
    }
    return projects;
  }

  static boolean isAboutInheritance(Cause cause) {
    return cause instanceof SettingsNotInherited;
  }
}
