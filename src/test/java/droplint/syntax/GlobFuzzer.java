package droplint.syntax;

import static droplint.testing.Fuzzing.check;

import droplint.testing.Fuzzing;
import java.util.List;

/** Braces, ignore patterns and excludes. The input's last line is a path, the rest are patterns. */
public final class GlobFuzzer {
  private static final int MAX_SPELLINGS = 100;

  private GlobFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    List<String> lines = List.of(Fuzzing.textOf(input).split("\n", -1));
    String path = lines.get(lines.size() - 1);
    List<String> patterns = lines.subList(0, lines.size() - 1);
    for (String pattern : patterns) {
      List<String> spellings = Braces.expand(pattern, MAX_SPELLINGS);
      check(spellings == null || spellings.size() <= MAX_SPELLINGS, "expansion keeps its limit");
      check(String.join(",", Braces.split(pattern)).equals(pattern), "splitting loses nothing");
      var exclude = new AbsoluteGlob(pattern);
      check(
          !exclude.matches("/" + path) || exclude.isUnderstood(), "a refused glob matches nothing");
    }
    var ignore = IgnorePatterns.of(patterns);
    boolean matches = ignore.matches(path);
    if (isFilePath(path)) {
      check(
          ignore.matchesAny(PathIndex.of(List.of(path), "")) == matches,
          "the index finds what matching finds");
    }
  }

  private static boolean isFilePath(String path) {
    return !("/" + path + "/").contains("//") && path.indexOf('\0') < 0;
  }
}
