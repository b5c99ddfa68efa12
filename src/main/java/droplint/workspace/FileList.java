package droplint.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The files of a repository, as {@code git ls-files -z} prints them: one string, searched in place.
 */
final class FileList {
  private final Path root;
  private final String listing;

  /** Takes paths from the root, each followed by NUL. */
  FileList(Path root, String listing) {
    this.root = root;
    this.listing = listing;
  }

  List<Path> named(String name) {
    Set<String> found = new TreeSet<>();
    for (int at = listing.indexOf(name); at >= 0; at = listing.indexOf(name, at + 1)) {
      int end = at + name.length();
      if ((at == 0 || isBoundary(at - 1)) && isBoundary(end)) {
        found.add(listing.substring(listing.lastIndexOf('\0', at) + 1, end));
      }
    }
    List<Path> paths = new ArrayList<>();
    for (String path : found) {
      paths.add(root.resolve(path));
    }
    return paths;
  }

  List<String> all() {
    return listing.isEmpty() ? List.of() : Arrays.asList(listing.split("\0", 0));
  }

  private boolean isBoundary(int index) {
    return listing.charAt(index) == '/' || listing.charAt(index) == '\0';
  }
}
