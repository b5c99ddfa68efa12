package droplint.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes pending changes into a repository, and nowhere else. */
public final class ChangeWriter {
  private final Path root;
  private final Disk disk = new RealDisk();

  public ChangeWriter(Path root) {
    this.root = root;
  }

  /** Writes what can be written, and returns why each other change was skipped. */
  public Map<Path, String> write(Collection<Change> changes) {
    Map<Path, Change> byPath = new HashMap<>();
    for (Change change : changes) {
      byPath.put(change.path(), change);
    }
    Map<Path, String> skipped = new TreeMap<>();
    for (Change change : changes) {
      // A file is only ever removed as the second half of its move.
      if (!change.after().isAbsent()) {
        try {
          write(change, change.movedFrom() == null ? null : byPath.get(change.movedFrom()));
        } catch (IOException e) {
          skipped.put(change.path(), Failures.describe(e));
        }
      }
    }
    return skipped;
  }

  private void write(Change change, @Nullable Change removal) throws IOException {
    Path path = change.path();
    requireUnchanged(change);
    if (removal != null) {
      requireUnchanged(removal);
    }
    Files.createDirectories(PathText.folderOf(path));
    FileState after = change.after();
    if (after.kind() == Disk.Kind.LINK) {
      Files.createSymbolicLink(path, ForwardingDisk.targetOf(path, after.content()));
    } else if (change.before().isAbsent()) {
      AtomicFiles.create(path, after.content(), removal == null ? path : removal.path());
    } else if (change.before().kind() == Disk.Kind.LINK
        || !Arrays.equals(change.before().content(), after.content())) {
      AtomicFiles.write(path, after.content());
    }
    if (after.executable() && !disk.isExecutable(path)) {
      makeExecutable(path);
    }
    if (removal != null) {
      Files.delete(removal.path());
      removeEmptyFolders(PathText.folderOf(removal.path()));
    }
  }

  private void requireUnchanged(Change change) throws IOException {
    Path folder = PathText.folderOf(change.path());
    while (disk.entry(folder).kind() == Disk.Kind.ABSENT) {
      folder = PathText.folderOf(folder);
    }
    if (!folder.toRealPath().startsWith(root)) {
      throw new IOException("it is outside the repository");
    }
    FileState now = FileState.read(disk, change.path());
    if (now.kind() != change.before().kind()
        || !Arrays.equals(now.content(), change.before().content())) {
      throw new IOException("it changed since it was read");
    }
  }

  /** Whoever may read the file may run it, as with {@code chmod +x}. */
  private static void makeExecutable(Path file) throws IOException {
    char[] mode = PosixFilePermissions.toString(Files.getPosixFilePermissions(file)).toCharArray();
    for (int at = 0; at < mode.length; at += 3) {
      mode[at + 2] = mode[at] == 'r' ? 'x' : mode[at + 2];
    }
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(new String(mode)));
  }

  private void removeEmptyFolders(Path deepest) throws IOException {
    for (Path folder = deepest;
        !folder.equals(root) && disk.names(folder).isEmpty();
        folder = PathText.folderOf(folder)) {
      Files.delete(folder);
    }
  }
}
