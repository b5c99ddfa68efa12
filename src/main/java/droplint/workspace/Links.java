package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Resolves symbolic links on a {@link Disk}, looking at each name once. */
final class Links {
  /** Linux gives up after as many. */
  private static final int MAX_HOPS = 40;

  private final Disk disk;
  private final Map<Path, Disk.Entry> entries = new ConcurrentHashMap<>();
  private final Map<Path, Optional<Path>> realPaths = new ConcurrentHashMap<>();

  Links(Disk disk) {
    this.disk = disk;
  }

  /** The entry at a path whose folders are already resolved. */
  Disk.Entry entry(Path path) {
    Disk.Entry entry = entries.get(path);
    if (entry == null) {
      entry = disk.entry(path);
      entries.put(path, entry);
    }
    return entry;
  }

  @Nullable Path realPath(Path path) {
    return realPath(path, 0);
  }

  private @Nullable Path realPath(Path path, int hops) {
    Optional<Path> known = realPaths.get(path);
    if (known == null) {
      known = Optional.ofNullable(hops > MAX_HOPS ? null : follow(path, hops));
      realPaths.put(path, known);
    }
    return known.orElse(null);
  }

  private @Nullable Path follow(Path path, int hops) {
    Path parent = path.getParent();
    if (parent == null) {
      return path;
    }
    Path folder = realPath(parent, hops);
    if (folder == null) {
      return null;
    }
    Path child = folder.resolve(path.getFileName()).normalize();
    Disk.Kind kind = entry(child).kind();
    if (kind != Disk.Kind.LINK) {
      return kind == Disk.Kind.ABSENT ? null : child;
    }
    try {
      return realPath(folder.resolve(disk.linkTarget(child)), hops + 1);
    } catch (IOException e) {
      return null;
    }
  }
}
