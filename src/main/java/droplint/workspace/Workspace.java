package droplint.workspace;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one run may look at: a repository and the machine around it. All paths are
 * absolute. Questions follow symbolic links unless they say otherwise, and answers are remembered.
 */
public final class Workspace {
  /** Four times the largest file that Claude Code loads. */
  public static final int MAX_FILE_BYTES = 16 << 20;

  /** No system allows longer paths, and resolving one takes a stack frame for each name. */
  static final int MAX_PATH_LENGTH = 4096;

  /** Texts are kept for the whole run. Small files are exempt, so that they are always checked. */
  private static final int MAX_BYTES_IN_LARGE_FILES = 48 << 20;

  public static final int LARGE_FILE_BYTES = 256 << 10;

  private final Disk disk;
  private final Links links;
  private final Machine machine;
  private final Repository repository;
  private final Map<Path, Source> sources = new ConcurrentHashMap<>();
  private final Map<Path, List<Path>> listings = new ConcurrentHashMap<>();
  private final Map<Path, Unchecked> unchecked = new ConcurrentHashMap<>();
  private final AtomicLong bytesInLargeFiles = new AtomicLong();

  public Workspace(Disk disk, Machine machine, Repository repository) {
    this.disk = disk;
    this.links = new Links(disk);
    this.machine = machine;
    this.repository = repository;
  }

  /** The repository as its view and the machine's options present it. */
  public static Workspace of(Repository repository, Machine machine) {
    Disk disk = repository.disk();
    return new Workspace(
        machine.projectOnly() ? new CloneDisk(disk, repository) : disk, machine, repository);
  }

  /** A fresh look at the files, as they will be once these changes are written. */
  public Workspace with(Map<Path, Change> changes) {
    return new Workspace(
        new PendingDisk(disk, changes), machine, repository.plus(changes.keySet()));
  }

  /** The same machine with nothing hidden or staged. */
  public Workspace onRealDisk() {
    return new Workspace(new RealDisk(), machine, repository);
  }

  public Repository repository() {
    return repository;
  }

  public Path home() {
    return machine.home();
  }

  public Path managedFolder() {
    return machine.managedFolder();
  }

  /** Whether files outside the repository, personal files and the environment are hidden. */
  public boolean isProjectOnly() {
    return machine.projectOnly();
  }

  /** Whether this environment says little about the one that Claude Code will run in. */
  public boolean isEnvironmentForeign() {
    return machine.projectOnly() || !machine.environment().getOrDefault("CI", "").isEmpty();
  }

  /** A variable of the process environment. */
  public @Nullable String variable(String name) {
    return machine.projectOnly() ? null : machine.environment().get(name);
  }

  /** Joins a user's text to a folder, or returns null if no file could have that name. */
  public @Nullable Path resolve(Path folder, String written) {
    try {
      return written.length() > MAX_PATH_LENGTH ? null : folder.resolve(written).normalize();
    } catch (InvalidPathException e) {
      return null;
    }
  }

  /** The path with every link resolved, or null if it leads nowhere. */
  public @Nullable Path realPath(Path path) {
    return links.realPath(path);
  }

  /** Where a name is or would be: the links among its existing folders are resolved. */
  public Path placeOf(Path path) {
    Path parent = path.getParent();
    if (parent == null) {
      return path;
    }
    Path folder = realPath(parent);
    return (folder != null ? folder : placeOf(parent)).resolve(path.getFileName());
  }

  /** What stands at a path whose folders are resolved, for a change to start from. */
  public FileState stateOf(Path path) throws IOException {
    return FileState.read(disk, path);
  }

  public boolean exists(Path path) {
    return realPath(path) != null;
  }

  public boolean isFile(Path path) {
    return target(path).kind() == Disk.Kind.FILE;
  }

  public boolean isFolder(Path path) {
    return target(path).kind() == Disk.Kind.FOLDER;
  }

  /** The size in bytes, or 0 if there is no such file. */
  public long size(Path path) {
    return target(path).size();
  }

  public boolean isExecutable(Path file) {
    Path real = realPath(file);
    return real != null && disk.isExecutable(real);
  }

  /** What a symbolic link holds, dangling or not; null for anything else. */
  public @Nullable Path linkTarget(Path path) {
    Path parent = path.getParent();
    Path folder = parent == null ? null : realPath(parent);
    if (folder == null) {
      return null;
    }
    Path link = folder.resolve(path.getFileName());
    try {
      return links.entry(link).kind() == Disk.Kind.LINK ? disk.linkTarget(link) : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** A folder's children, sorted by name; none if it is no folder. */
  public List<Path> list(Path folder) {
    List<Path> children = listings.get(folder);
    if (children == null) {
      children = readListing(folder);
      listings.put(folder, children);
    }
    return children;
  }

  /**
   * Everything but folders below a folder, depth first in name order. Dangling links are included,
   * and a linked folder is entered unless it was entered before.
   */
  public List<Path> walk(Path folder) {
    List<Path> found = new ArrayList<>();
    walk(folder, new HashSet<>(), found);
    return found;
  }

  /**
   * Reads a file. Returns null if there is none; also if it is unreadable, no regular file or too
   * large, and then it is listed in {@link #unchecked}.
   */
  public @Nullable Source read(Path file) {
    Source source = sources.get(file);
    if (source != null) {
      return source;
    }
    Path real = realPath(file);
    Disk.Entry entry = target(file);
    if (real == null || entry.kind() == Disk.Kind.FOLDER) {
      return null;
    }
    if (entry.kind() != Disk.Kind.FILE) {
      giveUp(file, "it is a pipe, socket or device, not a regular file");
    } else if (entry.size() > MAX_FILE_BYTES) {
      giveUp(file, "it is larger than droplint's limit of " + (MAX_FILE_BYTES >> 20) + " MiB");
    } else if (entry.size() > LARGE_FILE_BYTES
        && bytesInLargeFiles.addAndGet(entry.size()) > MAX_BYTES_IN_LARGE_FILES) {
      giveUp(file, "the files over 256 KiB together pass droplint's limit of 48 MiB");
    } else {
      try {
        source = Source.decode(file, real, disk.bytes(real, (int) entry.size()));
        // Two threads may read one file, and must end up with the same object.
        source = Objects.requireNonNullElse(sources.putIfAbsent(file, source), source);
      } catch (IOException e) {
        giveUp(file, describe(e));
      }
    }
    return source;
  }

  /** Records that a file is past one of droplint's own limits, so that the user is told. */
  public void giveUp(Path path, String reason) {
    unchecked.putIfAbsent(path, new Unchecked(path, reason));
  }

  public Collection<Unchecked> unchecked() {
    return new TreeMap<>(unchecked).values();
  }

  /** The files read so far. */
  public Collection<Source> sources() {
    return Collections.unmodifiableCollection(sources.values());
  }

  private Disk.Entry target(Path path) {
    Path real = realPath(path);
    return real == null ? Disk.Entry.ABSENT : links.entry(real);
  }

  private List<Path> readListing(Path folder) {
    Path real = realPath(folder);
    if (real == null || !isFolder(real)) {
      return List.of();
    }
    List<Path> children = new ArrayList<>();
    try {
      for (String name : new TreeSet<>(disk.names(real))) {
        children.add(folder.resolve(name));
      }
    } catch (IOException e) {
      giveUp(folder, describe(e));
    }
    return Collections.unmodifiableList(children);
  }

  private void walk(Path folder, Set<Path> entered, List<Path> found) {
    Path real = realPath(folder);
    if (real == null || !entered.add(real)) {
      return;
    }
    for (Path child : list(folder)) {
      if (isFolder(child)) {
        walk(child, entered, found);
      } else {
        found.add(child);
      }
    }
  }

  private static String describe(IOException failure) {
    return failure instanceof NoSuchFileException
        ? "it vanished while droplint was running"
        : "it cannot be read: " + Failures.describe(failure);
  }
}
