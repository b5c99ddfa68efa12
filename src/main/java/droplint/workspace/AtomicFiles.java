package droplint.workspace;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/**
 * Writes files so that a reader, or a crash, sees the old content or the new and nothing between.
 */
public final class AtomicFiles {
  private AtomicFiles() {}

  /**
   * Creates or replaces a file, keeping its mode and owner. A symbolic link at that name is
   * replaced too.
   */
  public static void write(Path file, byte[] bytes) throws IOException {
    Path draft = draft(file, bytes, file);
    try {
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Creates a file with the mode of {@code model}, if that exists. Fails if the name is taken. */
  static void create(Path file, byte[] bytes, Path model) throws IOException {
    Path draft = draft(file, bytes, model);
    try {
      Files.move(draft, file);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static Path draft(Path file, byte[] bytes, Path model) throws IOException {
    // Files.createTempFile would ignore the umask.
    Path draft = file.resolveSibling(".droplint-" + Long.toHexString(System.nanoTime()) + ".tmp");
    Files.createFile(draft);
    try {
      if (hasModes(draft) && Files.isRegularFile(model, LinkOption.NOFOLLOW_LINKS)) {
        Set<PosixFilePermission> mode = Files.getPosixFilePermissions(model);
        try (OutputStream out = Files.newOutputStream(draft)) {
          Files.setPosixFilePermissions(draft, mode);
          copyOwner(model, draft);
          out.write(bytes);
        }
      } else {
        Files.write(draft, bytes);
      }
      return draft;
    } catch (IOException e) {
      Files.deleteIfExists(draft);
      throw e;
    }
  }

  /** Run as root, as in a container, droplint must not take a user's file away from them. */
  private static void copyOwner(Path from, Path to) {
    try {
      var attributes = Files.readAttributes(from, PosixFileAttributes.class);
      var view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
      view.setGroup(attributes.group());
      view.setOwner(attributes.owner());
    } catch (IOException e) {
      // Only root may give a file away; anyone else becomes its owner, as with an editor.
    }
  }

  private static boolean hasModes(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
