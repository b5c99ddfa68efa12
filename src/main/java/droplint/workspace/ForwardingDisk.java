package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A view that answers like the disk below it, except where a subclass knows better. */
abstract class ForwardingDisk implements Disk {
  private final Disk below;

  ForwardingDisk(Disk below) {
    this.below = below;
  }

  @Override
  public Entry entry(Path path) {
    return below.entry(path);
  }

  @Override
  public List<String> names(Path folder) throws IOException {
    return below.names(folder);
  }

  @Override
  public byte[] bytes(Path file, int limit) throws IOException {
    return below.bytes(file, limit);
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    return below.linkTarget(link);
  }

  @Override
  public boolean isExecutable(Path file) {
    return below.isExecutable(file);
  }

  /** Those of the names that exist in this view. */
  final List<String> present(Path folder, Collection<String> names) {
    List<String> present = new ArrayList<>();
    for (String name : names) {
      if (entry(folder.resolve(name)).kind() != Kind.ABSENT) {
        present.add(name);
      }
    }
    return present;
  }

  /** A link's target from the text that git stores for it. */
  static Path targetOf(Path link, byte[] stored) throws IOException {
    try {
      return link.getFileSystem().getPath(new String(stored, UTF_8));
    } catch (InvalidPathException e) {
      throw new IOException("the link's target is no path", e);
    }
  }
}
