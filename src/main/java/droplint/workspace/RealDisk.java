package droplint.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The file system that a path belongs to. */
public final class RealDisk implements Disk {
  @Override
  public Entry entry(Path path) {
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (attributes.isSymbolicLink()) {
        return Entry.LINK;
      }
      if (attributes.isDirectory()) {
        return Entry.FOLDER;
      }
      return new Entry(attributes.isRegularFile() ? Kind.FILE : Kind.SPECIAL, attributes.size());
    } catch (IOException e) {
      return Entry.ABSENT;
    }
  }

  @Override
  public List<String> names(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        names.add(String.valueOf(child.getFileName()));
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
    return names;
  }

  @Override
  public byte[] bytes(Path file, int limit) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = new byte[limit];
      int count = in.readNBytes(bytes, 0, limit);
      return count == limit ? bytes : Arrays.copyOf(bytes, count);
    }
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    return Files.readSymbolicLink(link);
  }

  @Override
  public boolean isExecutable(Path file) {
    try {
      return Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_EXECUTE);
    } catch (IOException | UnsupportedOperationException e) {
      // Without modes nothing shows that the file cannot run.
      return true;
    }
  }
}
