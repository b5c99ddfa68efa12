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

  /** The position of the next path that contains all the literals, or -1. */
  int find(List<String> literals, int from) {
    int position = from;
    // Each literal skips ahead to a path that has it, until they all stay on one.
    for (int agreeing = 0, turn = 0;
        agreeing < literals.size();
        turn = (turn + 1) % literals.size()) {
      int at = text.indexOf(literals.get(turn), position);
      if (at < 0) {
        return -1;
      }
      int path = text.lastIndexOf(END, at - 1) + 1;
      agreeing = path == position ? agreeing + 1 : 1;
      position = path;
    }
    return position < text.length() ? position : -1;
  }

  String pathAt(int position) {
    return text.substring(position, after(position) - 1);
  }

  /** The position of the path that follows the one at a position. */
  int after(int position) {
    return text.indexOf(END, position) + 1;
  }
}
