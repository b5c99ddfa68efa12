package droplint.workspace;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The folder under check, and git's view of it: what is there, tracked and ignored. */
public final class Repository implements AutoCloseable {
  /** People ignore these on purpose, and Claude Code loads them all the same. */
  static final List<String> KEPT_WHEN_IGNORED =
      List.of("CLAUDE.local.md", "CLAUDE.md", "AGENTS.md", "settings.local.json");

  /** Which state of the repository is checked. */
  public enum View {
    WORK_TREE,
    /** The work tree while a commit is made from it, with unstaged edits set aside. */
    COMMIT_HOOK,
    STAGED
  }

  private final Disk disk = new RealDisk();
  private final Path root;
  private final boolean isGit;
  private final @Nullable Git git;
  private final View view;
  private @Nullable FileSearch search;
  private @Nullable GitIgnore ignore;
  private @Nullable GitIndex index;
  private @Nullable GitObjects objects;

  private Repository(Path root, boolean isGit, @Nullable Git git, View view) {
    this.root = root;
    this.isGit = isGit;
    this.git = git;
    this.view = view;
  }

  /** The repository that holds a folder; without one, the folder itself. */
  public static Repository around(
      Path folder, Path workingFolder, Map<String, String> environment, View view) {
    Path root = enclosingRoot(folder);
    return root == null
        ? new Repository(folder, false, null, view)
        : new Repository(root, true, Git.find(root, workingFolder, environment), view);
  }

  /** The top of the work tree that holds a folder, or null. */
  public static @Nullable Path enclosingRoot(Path start) {
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(".git"))) {
        return folder;
      }
    }
    return null;
  }

  /** Whether a file's name marks it as one person's, wherever it is. */
  public static boolean isPersonal(Path file) {
    return isPersonal(PathText.name(file));
  }

  /** The same for a path with {@code /}. */
  public static boolean isPersonal(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.equals("CLAUDE.local.md") || name.equals("settings.local.json");
  }

  /** The top of the work tree; without git, the folder that was asked for. */
  public Path root() {
    return root;
  }

  public boolean isGit() {
    return isGit;
  }

  /** Whether git is installed and can read this repository's index. */
  public boolean hasIndex() {
    return git != null && git.output(List.of("rev-parse", "--git-dir")) != null;
  }

  public boolean contains(Path path) {
    return path.startsWith(root);
  }

  /** Starts listing the files in the background, so that classes load meanwhile. */
  public void startListing() {
    search();
  }

  /** Searches only these files, instead of a folder that may be no project at all. */
  public void listOnly(Collection<Path> only) {
    search = FileSearch.of(root, only);
  }

  /**
   * Does some work without waiting for git to find the untracked files. If one of them would have
   * mattered, the result is dropped and the other work is done instead.
   */
  public <T> T aheadOfListing(Supplier<T> work, Supplier<T> otherwise) {
    search().allowGuesses();
    T result = work.get();
    return search().confirm() ? result : otherwise.get();
  }

  /**
   * Files and folders of exactly this name, sorted, outside ignored folders and other repositories.
   * A tracked file may have been deleted since, so check before use.
   */
  public List<Path> find(String name) {
    return search().named(name);
  }

  /** Every file that {@link #find} searches, from the root and with {@code /}. May be very long. */
  public List<String> files() {
    return search().all();
  }

  /** Whether an ignore pattern covers the path, which need not exist. */
  public boolean isIgnored(Path path) {
    return ignore().covers(path, disk.entry(path).kind() == Disk.Kind.FOLDER);
  }

  /** Whether git's index has the file. The first call starts git. */
  public boolean isTracked(Path file) {
    return index().get(file) != null;
  }

  /** Whether a commit is being checked, and this file exists here but will be in no other clone. */
  public boolean isLeftOutOfCommit(Path file) {
    return view != View.WORK_TREE
        && git != null
        && contains(file)
        && disk.entry(file).kind() == Disk.Kind.FILE
        && !isTracked(file)
        && !isNeverCommitted(file);
  }

  @Override
  public synchronized void close() {
    if (objects != null) {
      objects.close();
    }
  }

  /** The same repository with files that pending edits will add. */
  Repository plus(Collection<Path> added) {
    var other = new Repository(root, isGit, git, view);
    other.search = search().plus(added);
    other.index = index;
    other.ignore = ignore;
    return other;
  }

  /** The files as this view sees them. */
  synchronized Disk disk() {
    if (view == View.STAGED && git != null) {
      objects = new GitObjects(git);
      return new StagedDisk(disk, this, objects);
    }
    return git == null ? disk : IndexModeDisk.over(disk, this);
  }

  /** Ignored, personal, or reached through a submodule or a staged link. */
  boolean isNeverCommitted(Path path) {
    for (Path folder = path.getParent();
        folder != null && contains(folder);
        folder = folder.getParent()) {
      if (index().get(folder) != null) {
        return true;
      }
    }
    return isPersonal(path) || isIgnored(path);
  }

  synchronized GitIndex index() {
    if (index == null) {
      String listing = git == null ? null : git.output(List.of("ls-files", "--stage", "-z"));
      index = new GitIndex(root, listing == null ? "" : listing);
    }
    return index;
  }

  String configText() {
    return GitFolder.read(disk, root, "config");
  }

  private synchronized GitIgnore ignore() {
    if (ignore == null) {
      ignore = new GitIgnore(disk, root);
    }
    return ignore;
  }

  private FileSearch search() {
    if (search == null) {
      search = FileSearch.start(root, git, () -> FolderWalk.list(disk, root, ignore()));
    }
    return search;
  }
}
