package droplint.client.references;

import droplint.client.Launch;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves written paths from one folder. */
record Lookup(Launch launch, Path base) {
  /** Each name of a path costs a look at the disk, and no real path adds this many. */
  private static final int MAX_NAMES = 128;

  /** Where a path leads, or null if no file could be there. */
  @Nullable Path resolve(String written) {
    Workspace workspace = launch.workspace();
    Path path =
        written.startsWith("~/")
            ? workspace.resolve(workspace.home(), "." + written.substring(1))
            : workspace.resolve(base, written);
    boolean isTooLong = path != null && path.getNameCount() > base.getNameCount() + MAX_NAMES;
    return written.isEmpty() || isTooLong ? null : path;
  }

  /** The regular file that a path names, or null. */
  @Nullable Path file(String written) {
    Path path = resolve(written);
    return path != null && launch.workspace().isFile(path) ? path : null;
  }

  @Nullable Path folder(String written) {
    Path path = resolve(written);
    return path != null && launch.workspace().isFolder(path) ? path : null;
  }

  /** The name in a leading {@code $NAME/} or <code>${NAME}/</code>; empty if there is none. */
  static String leadingVariable(String written) {
    int slash = written.indexOf('/');
    return slash > 0 && written.startsWith("$")
        ? written.substring(1, slash).replace("{", "").replace("}", "")
        : "";
  }

  /** The file that a path names if its leading variable stands for this folder. */
  @Nullable Path fileAfterVariable(Path folder, String written) {
    return new Lookup(launch, folder).file("." + written.substring(written.indexOf('/')));
  }

  /** The folder whose {@code .claude} holds a file; for any other file, its own. */
  static Path ownerOf(Path file) {
    Path child = file;
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      // What is under `.claude/worktrees` is a project of its own.
      if (PathText.name(folder).equals(".claude") && !PathText.name(child).equals("worktrees")) {
        return PathText.folderOf(folder);
      }
      child = folder;
    }
    return PathText.folderOf(file);
  }

  /** A path with its links resolved, or as it is if it leads nowhere. */
  static Path real(Launch launch, Path path) {
    return Objects.requireNonNullElse(launch.workspace().realPath(path), path);
  }
}
