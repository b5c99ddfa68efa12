package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A disk as it will be once some changes are written. */
final class PendingDisk extends ForwardingDisk {
  private final Map<Path, Change> changes;
  private final Map<Path, Set<String>> addedNames = new HashMap<>();

  PendingDisk(Disk below, Map<Path, Change> changes) {
    super(below);
    this.changes = changes;
    for (Change change : changes.values()) {
      for (Path path = change.path();
          !change.after().isAbsent() && path.getParent() != null;
          path = path.getParent()) {
        addedNames
            .computeIfAbsent(path.getParent(), folder -> new TreeSet<>())
            .add(PathText.name(path));
      }
    }
  }

  @Override
  public Entry entry(Path path) {
    if (addedNames.containsKey(path)) {
      return Entry.FOLDER;
    }
    Change change = changes.get(path);
    return change == null
        ? super.entry(path)
        : new Entry(change.after().kind(), change.after().content().length);
  }

  @Override
  public List<String> names(Path folder) throws IOException {
    Set<String> names = new TreeSet<>(addedNames.getOrDefault(folder, Set.of()));
    if (super.entry(folder).kind() == Kind.FOLDER) {
      names.addAll(super.names(folder));
    }
    return present(folder, names);
  }

  @Override
  public byte[] bytes(Path file, int limit) throws IOException {
    Change change = changes.get(file);
    return change == null ? super.bytes(file, limit) : change.after().content();
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    Change change = changes.get(link);
    return change == null ? super.linkTarget(link) : targetOf(link, change.after().content());
  }

  @Override
  public boolean isExecutable(Path file) {
    Change change = changes.get(file);
    return change == null ? super.isExecutable(file) : change.after().executable();
  }
}
