package droplint.syntax;

import java.util.List;
import java.util.Locale;

/** Many relative paths in one lower-case string, so that a literal is found at memory speed. */
public final class PathIndex {
  private static final char END = '\0';

  private final String text;

  private PathIndex(String text) {
    this.text = text.toLowerCase(Locale.ROOT);
  }

  /** The paths that start with a prefix, without that prefix. */
  public static PathIndex of(List<String> paths, String prefix) {
    var all = new StringBuilder();
    for (String path : paths) {
      if (path.startsWith(prefix)) {
        all.append(path, prefix.length(), path.length()).append(END);
      }
    }
    return new PathIndex(all.toString());
  }

  /** The same paths, each after a prefix. */
  public PathIndex under(String prefix) {
    if (prefix.isEmpty() || text.isEmpty()) {
      return this;
    }
    String joined = text.substring(0, text.length() - 1);
    return new PathIndex(prefix + joined.replace(String.valueOf(END), END + prefix) + END);
  }

  /** The position of the next path that contains a literal, or -1. */
  int find(String literal, int from) {
    int at = from < text.length() ? text.indexOf(literal, from) : -1;
    return at < 0 ? -1 : text.lastIndexOf(END, at - 1) + 1;
  }

  String pathAt(int position) {
    return text.substring(position, after(position) - 1);
  }

  /** The position of the path that follows the one at a position. */
  int after(int position) {
    return text.indexOf(END, position) + 1;
  }
}
