package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Lines in gitignore style, matched as Claude Code does. Unlike git and JGit, it ignores letter
 * case and has no negated classes.
 */
public final class IgnorePatterns {
  private final List<Line> lines;

  /** One pattern, in lower case. */
  private record Line(
      List<String> names, List<String> literals, boolean negated, boolean foldersOnly) {}

  private IgnorePatterns(List<Line> lines) {
    this.lines = lines;
  }

  /** Blank lines and those that start with {@code #} match nothing. */
  public static IgnorePatterns of(List<String> lines) {
    List<Line> parsed = new ArrayList<>();
    for (String line : lines) {
      if (!line.isBlank() && !line.startsWith("#")) {
        parsed.add(parse(line.toLowerCase(Locale.ROOT)));
      }
    }
    return new IgnorePatterns(parsed);
  }

  /**
   * Whether the lines cover a path or a folder above it.
   *
   * @param relativePath with {@code /} between names, and after the last if it is a folder
   */
  public boolean matches(String relativePath) {
    String path = relativePath.toLowerCase(Locale.ROOT);
    boolean isFolder = path.endsWith("/");
    String[] names = (isFolder ? path.substring(0, path.length() - 1) : path).split("/", -1);
    for (int count = 1; count <= names.length; count++) {
      if (covers(names, count, isFolder || count < names.length)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the lines cover any of the files. Only those with a line's literal text are tried. */
  public boolean matchesAny(PathIndex files) {
    for (Line line : lines) {
      if (!line.negated()) {
        for (int at = files.find(line.literals(), 0);
            at >= 0;
            at = files.find(line.literals(), files.after(at))) {
          if (matches(files.pathAt(at))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** The last line that matches decides. */
  private boolean covers(String[] names, int count, boolean isFolder) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      Line line = lines.get(i);
      if ((isFolder || !line.foldersOnly())
          && Wildcards.matchNames(line.names(), names, count, Wildcards.Dialect.GITIGNORE)) {
        return !line.negated();
      }
    }
    return false;
  }

  private static Line parse(String line) {
    boolean negated = line.startsWith("!");
    String body = withoutTrailingSpaces(negated ? line.substring(1) : line);
    boolean foldersOnly = body.endsWith("/");
    if (foldersOnly) {
      body = body.substring(0, body.length() - 1);
    } else if (body.endsWith("/**")) {
      // Everything in a folder, but not the folder itself.
      body += "/*";
    }
    if (body.startsWith("/")) {
      body = body.substring(1);
    } else if (!body.contains("/")) {
      body = "**/" + body;
    }
    return new Line(List.of(body.split("/", -1)), Wildcards.literals(body), negated, foldersOnly);
  }

  private static String withoutTrailingSpaces(String line) {
    int end = line.length();
    while (end > 0
        && Unicode.isSpace(line.charAt(end - 1))
        && (end == 1 || line.charAt(end - 2) != '\\')) {
      end--;
    }
    return line.substring(0, end);
  }
}
