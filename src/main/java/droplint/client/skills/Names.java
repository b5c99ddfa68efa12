package droplint.client.skills;

import droplint.client.ClientData;
import droplint.client.listing.EntryText;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** The names of definitions and of their files. */
final class Names {
  static final String SKILL_FILE = "SKILL.md";
  static final String MARKDOWN = ".md";

  private Names() {}

  static boolean isMarkdown(Path file) {
    return PathText.name(file).endsWith(MARKDOWN);
  }

  /** A file's name without its last extension. */
  static String stem(Path file) {
    String name = PathText.name(file);
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  /** A file's last extension in lower case, with the dot; empty if it has none. */
  static String extension(Path file) {
    return PathText.name(file).substring(stem(file).length()).toLowerCase(Locale.ROOT);
  }

  /** The folders between a root and a file, each followed by a colon. */
  static String namespace(Path root, Path file) {
    Path folder = PathText.folderOf(file);
    return folder.equals(root) || !folder.startsWith(root)
        ? ""
        : PathText.relative(root, folder).replace('/', ':') + ":";
  }

  /** The name that a plugin's skill gets from its folder. */
  static String inPlugin(String folder) {
    char[] units = folder.toCharArray();
    for (int at = 0; at < units.length; at++) {
      boolean isKept =
          units[at] < 0x80 && (Character.isLetterOrDigit(units[at]) || units[at] == '_');
      units[at] = isKept ? units[at] : '-';
    }
    return new String(units);
  }

  /** Whether the client accepts a folder or file name as that of a skill or command. */
  static boolean isAllowed(String name) {
    for (int at = 0; at < name.length(); ) {
      int c = name.codePointAt(at);
      if (c == '<' || c == '>' || EntryText.isInvisible(c)) {
        return false;
      }
      at += Character.charCount(c);
    }
    return true;
  }

  /** Whether a {@code name} can serve as a second name to invoke. */
  static boolean isAlias(ClientData data, String name) {
    for (int at = 0; at < name.length(); at++) {
      if (!Character.isLetterOrDigit(name.charAt(at)) && "-_.:".indexOf(name.charAt(at)) < 0) {
        return false;
      }
    }
    return !name.isEmpty() && name.length() <= data.number("skills.nameLength");
  }

  /** Whether a file is named like a README, an index or another page about its neighbours. */
  static boolean isAboutFolder(Path file) {
    String stem = stem(file);
    String lower = stem.toLowerCase(Locale.ROOT);
    boolean isCapitals = stem.equals(stem.toUpperCase(Locale.ROOT)) && !stem.equals(lower);
    return lower.startsWith("readme")
        || lower.equals("index")
        || (isCapitals && !lower.equals("skill"))
        || isSetAside(stem);
  }

  /** Whether a name says that what it holds is kept out of use on purpose. */
  static boolean isSetAside(String name) {
    if (name.startsWith("_") || name.startsWith(".") || name.equals("node_modules")) {
      return true;
    }
    Set<String> marks =
        Set.of(
            "archive",
            "archived",
            "archives",
            "attic",
            "backup",
            "backups",
            "bak",
            "deprecated",
            "disabled",
            "draft",
            "drafts",
            "example",
            "examples",
            "fixtures",
            "inactive",
            "legacy",
            "old",
            "retired",
            "template",
            "templates",
            "unused");
    String lower = name.toLowerCase(Locale.ROOT);
    int lastWord =
        Math.max(lower.lastIndexOf('-'), Math.max(lower.lastIndexOf('_'), lower.lastIndexOf('.')))
            + 1;
    return marks.contains(lower.substring(lastWord)) || lower.startsWith("archive");
  }
}
