package droplint.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What git's index lists: each path from the root, with its mode and object. */
final class GitIndex {
  /** One staged path. */
  record Staged(String mode, String object) {
    boolean isLink() {
      return mode.equals("120000");
    }

    boolean isExecutable() {
      return mode.equals("100755");
    }

    boolean isSubmodule() {
      return mode.equals("160000");
    }
  }

  private final Path root;
  private final NavigableMap<String, Staged> entries = new TreeMap<>();

  /** Takes the output of {@code git ls-files --stage -z}. */
  GitIndex(Path root, String listing) {
    this.root = root;
    for (int at = 0; at < listing.length(); ) {
      int tab = listing.indexOf('\t', at);
      int end = listing.indexOf('\0', tab);
      int space = listing.indexOf(' ', at);
      entries.put(
          listing.substring(tab + 1, end),
          new Staged(
              listing.substring(at, space),
              listing.substring(space + 1, listing.indexOf(' ', space + 1))));
      at = end + 1;
    }
  }

  @Nullable Staged get(Path path) {
    return path.startsWith(root) ? entries.get(PathText.relative(root, path)) : null;
  }

  boolean hasFolder(Path folder) {
    String prefix = prefixOf(folder);
    String next = entries.ceilingKey(prefix);
    return next != null && next.startsWith(prefix);
  }

  List<String> namesIn(Path folder) {
    String prefix = prefixOf(folder);
    List<String> names = new ArrayList<>();
    String next = entries.ceilingKey(prefix);
    while (next != null && next.startsWith(prefix)) {
      int slash = next.indexOf('/', prefix.length());
      names.add(next.substring(prefix.length(), slash < 0 ? next.length() : slash));
      // Skip all that a subfolder holds.
      next =
          entries.higherKey(
              slash < 0 ? next : next.substring(0, slash) + '/' + Character.MAX_VALUE);
    }
    return names;
  }

  private String prefixOf(Path folder) {
    return folder.equals(root) ? "" : PathText.relative(root, folder) + "/";
  }
}
