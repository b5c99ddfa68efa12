package droplint.client.skills;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A {@code .claude} folder that holds definitions. */
record ConfigFolder(Path path, Scope scope) {
  static final String NAME = ".claude";

  /** Those that a start reads: managed, the user's, then the project's from the nearest up. */
  static List<ConfigFolder> atStart(Launch launch) {
    Workspace workspace = launch.workspace();
    List<ConfigFolder> folders = new ArrayList<>();
    addIfThere(workspace, workspace.managedFolder().resolve(NAME), Scope.MANAGED, folders);
    addIfThere(workspace, launch.userFolder(), Scope.USER, folders);
    for (Path folder = launch.folder();
        folder != null && !folder.equals(workspace.home());
        folder = folder.getParent()) {
      addIfThere(workspace, folder.resolve(NAME), Scope.PROJECT, folders);
      if (launch.repository().isGit() && folder.equals(launch.repository().root())) {
        break;
      }
    }
    return folders;
  }

  /** Those of the packages below the start folder, whose skills load on demand. */
  static List<ConfigFolder> below(Launch launch) {
    List<ConfigFolder> folders = new ArrayList<>();
    for (Path path : launch.find(NAME)) {
      if (!path.startsWith(launch.folder().resolve(NAME))) {
        addIfThere(launch.workspace(), path, Scope.PROJECT, folders);
      }
    }
    return folders;
  }

  /** The order in which a later subagent or workflow replaces an earlier one. */
  static List<ConfigFolder> weakestFirst(List<ConfigFolder> atStart) {
    List<ConfigFolder> ordered = new ArrayList<>();
    for (Scope scope : Scope.values()) {
      for (int index = atStart.size() - 1; index >= 0; index--) {
        if (atStart.get(index).scope() == scope) {
          ordered.add(atStart.get(index));
        }
      }
    }
    return ordered;
  }

  /** The files in and below one of its folders, but for installed packages. */
  List<Path> filesIn(Workspace workspace, String name) {
    Path folder = path.resolve(name);
    List<Path> files = new ArrayList<>();
    for (Path file : workspace.walk(folder)) {
      if (!("/" + PathText.relative(folder, file)).contains("/node_modules/")) {
        files.add(file);
      }
    }
    return files;
  }

  private static void addIfThere(
      Workspace workspace, Path path, Scope scope, List<ConfigFolder> folders) {
    if (workspace.isFolder(path)) {
      folders.add(new ConfigFolder(path, scope));
    }
  }
}
