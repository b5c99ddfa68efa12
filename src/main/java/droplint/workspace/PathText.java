package droplint.workspace;

import java.nio.file.Path;
import java.util.Objects;

/** Paths as text, spelt alike on every system. */
public final class PathText {
  private PathText() {}

  /** The path with {@code /} between its names. */
  public static String slashed(Path path) {
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** The way from one absolute path to another, or the other whole if it is on another drive. */
  public static String relative(Path from, Path to) {
    return slashed(Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to);
  }

  /** The last name of a path; empty for a file system's root. */
  public static String name(Path path) {
    Path name = path.getFileName();
    return name == null ? "" : name.toString();
  }

  /** The folder that holds a path; a file system's root holds itself. */
  public static Path folderOf(Path path) {
    Path parent = path.getParent();
    return parent == null ? path : parent;
  }
}
