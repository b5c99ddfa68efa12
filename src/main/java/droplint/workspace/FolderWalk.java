package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Lists a repository's files where git cannot: it is not installed, or this is no repository. */
final class FolderWalk {
  private final Disk disk;
  private final GitIgnore ignore;
  private final StringBuilder listing = new StringBuilder();

  private FolderWalk(Disk disk, GitIgnore ignore) {
    this.disk = disk;
    this.ignore = ignore;
  }

  /** Paths from the root, each followed by NUL. */
  static String list(Disk disk, Path root, GitIgnore ignore) {
    var walk = new FolderWalk(disk, ignore);
    walk.enter(root, "");
    return walk.listing.toString();
  }

  private void enter(Path folder, String prefix) {
    List<String> names;
    try {
      names = disk.names(folder);
    } catch (IOException e) {
      // Git skips such a folder too; one that holds configuration is reported when it is read.
      return;
    }
    if (!prefix.isEmpty() && names.contains(".git")) {
      return;
    }
    for (String name : names) {
      Path child = folder.resolve(name);
      if (disk.entry(child).kind() != Disk.Kind.FOLDER) {
        if (Repository.KEPT_WHEN_IGNORED.contains(name) || !ignore.names(child, false)) {
          listing.append(prefix).append(name).append('\0');
        }
      } else if (!name.equals(".git")
          && !name.equals("node_modules")
          && !ignore.names(child, true)) {
        enter(child, prefix + name + "/");
      }
    }
  }
}
