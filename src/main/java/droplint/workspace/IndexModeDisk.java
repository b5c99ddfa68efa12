package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Takes links and executable bits from git's index, for a checkout on a disk that has none. */
final class IndexModeDisk extends ForwardingDisk {
  private final Repository repository;
  private final boolean lacksLinks;
  private final boolean lacksModes;

  private IndexModeDisk(Disk below, Repository repository, boolean lacksLinks, boolean lacksModes) {
    super(below);
    this.repository = repository;
    this.lacksLinks = lacksLinks;
    this.lacksModes = lacksModes;
  }

  /** Git probes the disk when it creates a repository, and notes what is missing in its config. */
  static Disk over(Disk disk, Repository repository) {
    String config = repository.configText().toLowerCase(Locale.ROOT).replace(" ", "");
    boolean lacksLinks = config.contains("\tsymlinks=false");
    boolean lacksModes = config.contains("\tfilemode=false");
    return lacksLinks || lacksModes
        ? new IndexModeDisk(disk, repository, lacksLinks, lacksModes)
        : disk;
  }

  @Override
  public Entry entry(Path path) {
    Entry entry = super.entry(path);
    GitIndex.Staged staged =
        lacksLinks && entry.kind() == Kind.FILE ? repository.index().get(path) : null;
    return staged != null && staged.isLink() ? Entry.LINK : entry;
  }

  @Override
  public Path linkTarget(Path link) throws IOException {
    return super.entry(link).kind() == Kind.LINK
        ? super.linkTarget(link)
        : targetOf(link, super.bytes(link, Workspace.MAX_PATH_LENGTH));
  }

  @Override
  public boolean isExecutable(Path file) {
    GitIndex.Staged staged = lacksModes ? repository.index().get(file) : null;
    return staged == null ? super.isExecutable(file) : staged.isExecutable();
  }
}
