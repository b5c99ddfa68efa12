package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The repository as it is about to be committed, plus the files that are not meant to be. */
final class StagedDisk extends ForwardingDisk {
  private final Repository repository;
  private final GitObjects objects;

  StagedDisk(Disk below, Repository repository, GitObjects objects) {
    super(below);
    this.repository = repository;
    this.objects = objects;
  }

  @Override
  public Entry entry(Path path) {
    if (!repository.contains(path) || path.equals(repository.root())) {
      return super.entry(path);
    }
    GitIndex.Staged staged = repository.index().get(path);
    if (staged != null && !staged.isSubmodule()) {
      return staged.isLink() ? Entry.LINK : new Entry(Kind.FILE, sizeOf(staged));
    }
    if (repository.index().hasFolder(path)) {
      return Entry.FOLDER;
    }
    Entry onDisk = super.entry(path);
    // An untracked folder stays, since it may hold a personal file.
    return onDisk.kind() == Kind.ABSENT
            || onDisk.kind() == Kind.FOLDER
            || repository.isNeverCommitted(path)
        ? onDisk
        : Entry.ABSENT;
  }

  @Override
  public List<String> names(Path folder) throws IOException {
    if (!repository.contains(folder)) {
      return super.names(folder);
    }
    Set<String> names = new TreeSet<>(repository.index().namesIn(folder));
    if (super.entry(folder).kind() == Kind.FOLDER) {
      Set<String> others = new TreeSet<>(super.names(folder));
      others.removeAll(names);
      names.addAll(present(folder, others));
    }
    return List.copyOf(names);
  }

  @Override
  public byte[] bytes(Path file, int limit) throws IOException {
    GitIndex.Staged staged = repository.index().get(file);
    return staged == null ? super.bytes(file, limit) : objects.bytes(staged.object());
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    GitIndex.Staged staged = repository.index().get(link);
    return staged == null ? super.linkTarget(link) : targetOf(link, objects.bytes(staged.object()));
  }

  @Override
  public boolean isExecutable(Path file) {
    GitIndex.Staged staged = repository.index().get(file);
    return staged == null ? super.isExecutable(file) : staged.isExecutable();
  }

  private long sizeOf(GitIndex.Staged staged) {
    try {
      return objects.size(staged.object());
    } catch (IOException e) {
      // Reading it fails in the same way, and that is reported.
      return 0;
    }
  }
}
