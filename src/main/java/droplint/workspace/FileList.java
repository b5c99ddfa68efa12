package droplint.workspace;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The files of a repository, as {@code git ls-files -z} prints them: one string, searched in place.
 */
final class FileList {
  private final Path root;
  private final String listing;
  private final Map<String, List<Path>> byName = new ConcurrentHashMap<>();

  /** Takes paths from the root, each followed by NUL. */
  FileList(Path root, String listing) {
    this.root = root;
    this.listing = listing;
  }

  List<Path> named(String name) {
    List<Path> paths = byName.get(name);
    if (paths == null) {
      paths = search(name);
      byName.put(name, paths);
    }
    return paths;
  }

  private List<Path> search(String name) {
    Set<Path> found = new TreeSet<>();
    for (int at = listing.indexOf(name); at >= 0; at = listing.indexOf(name, at + 1)) {
      int end = at + name.length();
      if ((at == 0 || isBoundary(at - 1)) && isBoundary(end)) {
        addIfValid(listing.substring(listing.lastIndexOf('\0', at) + 1, end), found);
      }
    }
    return List.copyOf(found);
  }

  private void addIfValid(String path, Set<Path> found) {
    try {
      found.add(root.resolve(path));
    } catch (InvalidPathException e) {
      // The index may hold a name that this system cannot have, and so does not have.
    }
  }

  List<String> all() {
    return listing.isEmpty() ? List.of() : Arrays.asList(listing.split("\0", 0));
  }

  FileList plus(Collection<Path> files) {
    var longer = new StringBuilder(listing);
    for (Path file : files) {
      longer.append(PathText.relative(root, file)).append('\0');
    }
    return new FileList(root, longer.toString());
  }

  private boolean isBoundary(int index) {
    return listing.charAt(index) == '/' || listing.charAt(index) == '\0';
  }
}
