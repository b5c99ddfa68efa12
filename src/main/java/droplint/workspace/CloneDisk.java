package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a fresh clone has: nothing outside the repository, nothing ignored, nothing personal. */
final class CloneDisk extends ForwardingDisk {
  private final Repository repository;

  CloneDisk(Disk below, Repository repository) {
    super(below);
    this.repository = repository;
  }

  @Override
  public Entry entry(Path path) {
    if (repository.root().startsWith(path)) {
      return Entry.FOLDER;
    }
    if (!repository.contains(path)) {
      return Entry.ABSENT;
    }
    Entry entry = super.entry(path);
    boolean hidden =
        entry.kind() != Kind.ABSENT
            && (Repository.isPersonal(path) || repository.isIgnored(path))
            && !repository.isTracked(path)
            && !repository.index().hasFolder(path);
    return hidden ? Entry.ABSENT : entry;
  }

  @Override
  public List<String> names(Path folder) throws IOException {
    return repository.contains(folder)
        ? present(folder, super.names(folder))
        : List.of(PathText.name(folder.relativize(repository.root()).getName(0)));
  }
}
