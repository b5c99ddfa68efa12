package droplint.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The folder under check, and git's view of it: what is there, tracked and ignored. */
public final class Repository {
  /** People ignore these on purpose, and Claude Code loads them all the same. */
  static final List<String> KEPT_WHEN_IGNORED =
      List.of("CLAUDE.local.md", "CLAUDE.md", "AGENTS.md", "settings.local.json");

  private final Disk disk;
  private final Path root;
  private final boolean isGit;
  private final @Nullable Git git;
  private @Nullable GitIgnore ignore;
  private @Nullable FileList files;
  private @Nullable List<String> allFiles;
  private @Nullable Set<String> tracked;

  private Repository(Disk disk, Path root, boolean isGit, @Nullable Git git) {
    this.disk = disk;
    this.root = root;
    this.isGit = isGit;
    this.git = git;
  }

  /** The repository that holds a folder; without one, the folder itself. */
  public static Repository around(
      Path folder, Path workingFolder, Map<String, String> environment) {
    Path root = enclosingRoot(folder);
    return root == null
        ? new Repository(new RealDisk(), folder, false, null)
        : new Repository(new RealDisk(), root, true, Git.find(root, workingFolder, environment));
  }

  static @Nullable Path enclosingRoot(Path start) {
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(".git"))) {
        return folder;
      }
    }
    return null;
  }

  /** The top of the work tree; without git, the folder that was asked for. */
  public Path root() {
    return root;
  }

  public boolean isGit() {
    return isGit;
  }

  public boolean contains(Path path) {
    return path.startsWith(root);
  }

  /**
   * Files and folders of exactly this name, sorted, outside ignored folders and other repositories.
   * A tracked file may have been deleted since, so check before use.
   */
  public List<Path> find(String name) {
    return fileList().named(name);
  }

  /** Every file that {@link #find} searches, from the root and with {@code /}. May be very long. */
  public List<String> files() {
    if (allFiles == null) {
      allFiles = fileList().all();
    }
    return allFiles;
  }

  /** Whether an ignore pattern covers the path, which need not exist. */
  public boolean isIgnored(Path path) {
    return ignore().covers(path, disk.entry(path).kind() == Disk.Kind.FOLDER);
  }

  /** Whether git's index has the file. The first call starts git. */
  public boolean isTracked(Path file) {
    if (tracked == null) {
      String listing = git == null ? null : git.output(List.of("ls-files", "-z"));
      tracked = new HashSet<>(new FileList(root, listing == null ? "" : listing).all());
    }
    return contains(file) && tracked.contains(PathText.relative(root, file));
  }

  /** Whether a commit is being checked, and this file exists here but will be in no other clone. */
  public boolean isLeftOutOfCommit(Path file) {
    return false;
  }

  private GitIgnore ignore() {
    if (ignore == null) {
      ignore = new GitIgnore(disk, root);
    }
    return ignore;
  }

  private FileList fileList() {
    if (files == null) {
      List<String> arguments =
          new ArrayList<>(List.of("ls-files", "-z", "-co", "--exclude-standard"));
      for (String name : KEPT_WHEN_IGNORED) {
        arguments.add("--exclude=!" + name);
      }
      String listing = git == null ? null : git.output(arguments);
      files = new FileList(root, listing == null ? FolderWalk.list(disk, root, ignore()) : listing);
    }
    return files;
  }
}
