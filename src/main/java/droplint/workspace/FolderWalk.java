package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RecursiveTask;

/** Lists a repository's files where git cannot: it is not installed, or this is no repository. */
// A task is serializable only by inheritance.
@SuppressWarnings("serial")
final class FolderWalk extends RecursiveTask<List<String>> {
  private final Disk disk;
  private final GitIgnore ignore;
  private final Path folder;
  private final String prefix;

  private FolderWalk(Disk disk, GitIgnore ignore, Path folder, String prefix) {
    this.disk = disk;
    this.ignore = ignore;
    this.folder = folder;
    this.prefix = prefix;
  }

  /** Paths from the root, each followed by NUL. */
  static String list(Disk disk, Path root, GitIgnore ignore) {
    return String.join("", new FolderWalk(disk, ignore, root, "").invoke());
  }

  /** One piece of the listing for each folder. */
  @Override
  protected List<String> compute() {
    var files = new StringBuilder();
    List<FolderWalk> below = new ArrayList<>();
    for (String name : names()) {
      Path child = folder.resolve(name);
      if (disk.entry(child).kind() != Disk.Kind.FOLDER) {
        if (!isIgnoredConfiguration(name, child)) {
          files.append(prefix).append(name).append('\0');
        }
      } else if (!name.equals(".git")
          && !name.equals("node_modules")
          && !ignore.names(child, true)) {
        below.add(new FolderWalk(disk, ignore, child, prefix + name + "/"));
      }
    }
    List<String> pieces = new ArrayList<>(List.of(files.toString()));
    for (FolderWalk walk : invokeAll(below)) {
      pieces.addAll(walk.join());
    }
    return pieces;
  }

  private List<String> names() {
    try {
      List<String> names = disk.names(folder);
      boolean isOtherRepository = !prefix.isEmpty() && names.contains(".git");
      return isOtherRepository ? List.of() : names;
    } catch (IOException e) {
      // Git skips such a folder too; one that holds configuration is reported when it is read.
      return List.of();
    }
  }

  /** Trying every pattern on every file would take most of the walk, and only these are sought. */
  private boolean isIgnoredConfiguration(String name, Path file) {
    return (name.endsWith(".md") || name.endsWith(".json"))
        && !Repository.KEPT_WHEN_IGNORED.contains(name)
        && ignore.names(file, false);
  }
}
