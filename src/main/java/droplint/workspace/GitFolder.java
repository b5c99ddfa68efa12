package droplint.workspace;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads the small files of a repository's git folder, which linked worktrees share. */
final class GitFolder {
  private static final String POINTER = "gitdir:";

  private GitFolder() {}

  /** A file's text, or nothing if it cannot be had: git does without these files too. */
  static String read(Disk disk, Path root, String name) {
    try {
      Path folder = root.resolve(".git");
      String pointer = text(disk, folder);
      if (pointer.startsWith(POINTER)) {
        folder = root.resolve(pointer.substring(POINTER.length()).strip());
        folder = folder.resolve(text(disk, folder.resolve("commondir")).strip());
      }
      return text(disk, folder.resolve(name));
    } catch (InvalidPathException e) {
      return "";
    }
  }

  static String text(Disk disk, Path file) {
    try {
      Disk.Entry entry = disk.entry(file);
      int size = (int) Math.min(entry.size(), Workspace.MAX_FILE_BYTES);
      return entry.kind() == Disk.Kind.FILE
          ? Source.decode(file, disk.bytes(file, size)).text()
          : "";
    } catch (IOException e) {
      return "";
    }
  }
}
