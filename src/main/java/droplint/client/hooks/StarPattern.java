package droplint.client.hooks;

import droplint.client.Launch;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Expands a path such as {@code docs/*.md}, whose last name has one star, as a shell does. */
final class StarPattern {
  /** Stands for an unquoted star in a word's value; no path holds it. */
  static final String STAR = "\0";

  private StarPattern() {}

  /** The value itself if it has no star; nothing for another pattern, or outside the repository. */
  static List<String> expand(String value, ShellState state, Launch launch) {
    int star = value.indexOf(STAR);
    if (star < 0) {
      return List.of(value);
    }
    String folder = value.substring(0, value.lastIndexOf('/', star) + 1);
    String head = value.substring(folder.length(), star);
    String tail = value.substring(star + 1);
    Path parent = state.resolve(folder + ".");
    List<String> matches = new ArrayList<>();
    if (parent == null || !launch.repository().contains(parent)) {
      return matches;
    }
    for (Path child : launch.workspace().list(parent)) {
      String name = PathText.name(child);
      boolean isHidden = head.isEmpty() && name.startsWith(".");
      if (!isHidden && name.startsWith(head) && name.substring(head.length()).endsWith(tail)) {
        matches.add(folder + name);
      }
    }
    return matches;
  }
}
