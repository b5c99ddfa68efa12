package droplint.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** A repository's ignore files, evaluated without git, for present and absent paths alike. */
final class GitIgnore {
  /** JGit backtracks: each star multiplies its work by the length of the name. */
  private static final int MAX_STARS_IN_NAME = 3;

  private final Disk disk;
  private final Path root;
  private final Map<Path, List<IgnoreFile>> filesByFolder = new ConcurrentHashMap<>();

  private record IgnoreFile(Path folder, IgnoreNode rules) {}

  GitIgnore(Disk disk, Path root) {
    this.disk = disk;
    this.root = root;
  }

  /** Whether the path, or a folder above it, is ignored. */
  boolean covers(Path path, boolean isFolder) {
    if (!path.startsWith(root) || path.equals(root)) {
      return false;
    }
    return covers(PathText.folderOf(path), true) || names(path, isFolder);
  }

  /** Whether a pattern ignores this very path. */
  boolean names(Path path, boolean isFolder) {
    for (IgnoreFile file : filesFor(path.getParent())) {
      Boolean ignored = file.rules().checkIgnored(PathText.relative(file.folder(), path), isFolder);
      if (ignored != null) {
        return ignored;
      }
    }
    return false;
  }

  /** The files whose patterns hold in a folder, innermost first. */
  private List<IgnoreFile> filesFor(@Nullable Path folder) {
    if (folder == null || !folder.startsWith(root)) {
      return List.of();
    }
    List<IgnoreFile> files = filesByFolder.get(folder);
    if (files == null) {
      files = filesFor(folder.getParent());
      List<FastIgnoreRule> rules = rulesIn(folder);
      if (!rules.isEmpty()) {
        files = new ArrayList<>(files);
        files.add(0, new IgnoreFile(folder, new IgnoreNode(rules)));
      }
      filesByFolder.put(folder, files);
    }
    return files;
  }

  private List<FastIgnoreRule> rulesIn(Path folder) {
    String lines = GitFolder.text(disk, folder.resolve(".gitignore"));
    if (folder.equals(root)) {
      lines = GitFolder.read(disk, root, "info/exclude") + "\n" + lines;
    }
    List<FastIgnoreRule> rules = new ArrayList<>();
    for (String line : lines.replace("\r", "").split("\n", -1)) {
      if (!line.isBlank() && !line.startsWith("#") && isAffordable(line)) {
        rules.add(new FastIgnoreRule(line));
      }
    }
    return rules;
  }

  private static boolean isAffordable(String pattern) {
    int stars = 0;
    for (int at = 0; at < pattern.length() && stars <= MAX_STARS_IN_NAME; at++) {
      char c = pattern.charAt(at);
      stars = c == '/' ? 0 : c == '*' ? stars + 1 : stars;
    }
    return stars <= MAX_STARS_IN_NAME;
  }
}
