package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;

/**
 * What stands at a path before or after a change.
 *
 * @param kind a file, a link or absent
 * @param content a file's bytes, or a link's target as UTF-8
 */
// The array is never compared, and never changed once the state is made.
@SuppressWarnings("ArrayRecordComponent")
public record FileState(Disk.Kind kind, byte[] content, boolean executable) {
  public static final FileState ABSENT = new FileState(Disk.Kind.ABSENT, new byte[0], false);

  public static FileState file(byte[] content, boolean executable) {
    return new FileState(Disk.Kind.FILE, content, executable);
  }

  public static FileState link(Path target) {
    return new FileState(Disk.Kind.LINK, PathText.slashed(target).getBytes(UTF_8), false);
  }

  static FileState read(Disk disk, Path path) throws IOException {
    Disk.Entry entry = disk.entry(path);
    if (entry.kind() == Disk.Kind.ABSENT) {
      return ABSENT;
    }
    if (entry.kind() == Disk.Kind.LINK) {
      return link(disk.linkTarget(path));
    }
    if (entry.kind() != Disk.Kind.FILE || entry.size() > Workspace.MAX_FILE_BYTES) {
      throw new IOException("it is no regular file within droplint's size limit");
    }
    return file(disk.bytes(path, (int) entry.size()), disk.isExecutable(path));
  }

  public boolean isAbsent() {
    return kind == Disk.Kind.ABSENT;
  }
}
