package droplint.client.references;

import droplint.client.Launch;
import droplint.syntax.Reading;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves written paths from one folder. */
record Lookup(Launch launch, Path base) {
  /** Each name of a path costs a look at the disk, and no real path has this many. */
  private static final int MAX_NAMES = 128;

  /** Where a path leads, or null if no file could be there. */
  @Nullable Path resolve(String written) {
    Workspace workspace = launch.workspace();
    Path path =
        written.startsWith("~/")
            ? workspace.resolve(workspace.home(), "." + written.substring(1))
            : workspace.resolve(base, written);
    return written.isEmpty() || path == null || path.getNameCount() > MAX_NAMES ? null : path;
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

  /**
   * The file that a reading names. A lower-case word alone is a handle or an annotation, even
   * beside a script of that name.
   */
  @Nullable Path fileOf(Reading reading) {
    String path = reading.path();
    boolean isFileName =
        path.indexOf('.') >= 0 || path.indexOf('/') >= 0 || Character.isUpperCase(path.charAt(0));
    return isFileName ? file(path) : null;
  }

  /** The file that a path names if its leading variable stands for the obvious folder. */
  @Nullable Path fileBehindVariable(String written, Path ownFolder) {
    int slash = written.indexOf('/');
    if (slash < 0 || !written.startsWith("$")) {
      return null;
    }
    Path folder =
        switch (written.substring(1, slash).replace("{", "").replace("}", "")) {
          case "HOME" -> launch.workspace().home();
          case "CLAUDE_SKILL_DIR" -> ownFolder;
          case "ARGUMENTS" -> null;
          default -> Character.isDigit(written.charAt(1)) ? null : launch.folder();
        };
    return folder == null ? null : new Lookup(launch, folder).file("." + written.substring(slash));
  }

  /** A path with its links resolved, or as it is if it leads nowhere. */
  Path real(Path path) {
    return Objects.requireNonNullElse(launch.workspace().realPath(path), path);
  }
}
