package droplint.client;

import droplint.syntax.Braces;
import droplint.syntax.IgnorePatterns;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The files that the {@code paths} key of a rule or skill selects. */
public final class PathScope {
  private static final String SUBTREE = "/**";
  private static final int MAX_CHARACTERS = 100_000;

  private final List<Glob> globs;
  private final List<String> patterns = new ArrayList<>();
  private final IgnorePatterns matcher;

  /**
   * One glob between commas.
   *
   * @param patterns the gitignore lines that it becomes
   * @param expanded false if its braces are past the budget, and so are matched literally
   */
  public record Glob(String written, Span span, List<String> patterns, boolean expanded) {}

  private PathScope(List<Glob> globs) {
    this.globs = List.copyOf(globs);
    for (Glob glob : globs) {
      patterns.addAll(glob.patterns());
    }
    matcher = IgnorePatterns.of(patterns);
  }

  /** Reads a string or a list of strings. Anything else, or null, selects nothing. */
  public static PathScope of(Launch launch, @Nullable Node paths) {
    List<Glob> globs = new ArrayList<>();
    if (paths == null) {
      return new PathScope(globs);
    }
    int budget = launch.data().number("instructions.braceExpansions");
    int characters = 0;
    for (Node item : strings(paths)) {
      String value = Objects.requireNonNullElse(item.text(), "");
      characters += value.length();
      if (characters > MAX_CHARACTERS) {
        launch
            .workspace()
            .giveUp(
                paths.span().path(),
                "its `paths` is longer than droplint's limit of 100,000 characters");
        break;
      }
      String spelling = item.span().text();
      int searched = 0;
      for (String part : Braces.split(value)) {
        String written = Unicode.trim(part);
        if (written.isEmpty()) {
          continue;
        }
        int at = spelling.indexOf(written, searched);
        searched = at < 0 ? spelling.length() : at + written.length();
        Span span = at < 0 ? item.span() : item.span().slice(at, searched);
        List<String> expanded = Braces.expand(written, budget);
        budget -= expanded != null && written.contains("{") ? expanded.size() : 0;
        List<String> patterns = asPatterns(expanded == null ? List.of(written) : expanded);
        globs.add(new Glob(written, span, patterns, expanded != null));
      }
    }
    return new PathScope(globs);
  }

  /** False if there is no pattern, or only {@code **}: the rule or skill is then always on. */
  public boolean isScoped() {
    for (String pattern : patterns) {
      if (!pattern.equals("**")) {
        return true;
      }
    }
    return false;
  }

  public List<Glob> globs() {
    return globs;
  }

  /** The gitignore lines of all globs, in order. */
  public List<String> patterns() {
    return Collections.unmodifiableList(patterns);
  }

  /** Takes a path with {@code /}, relative to the folder where the patterns start. */
  public boolean matches(String relativePath) {
    return matcher.matches(relativePath);
  }

  /** A trigger for reads, and if {@code onWrite} for writes, of matching files below a folder. */
  public Trigger trigger(Path base, boolean onWrite) {
    return new Trigger() {
      @Override
      public String describe() {
        var phrase = new StringJoiner(", ", (onWrite ? "touching" : "reading") + " ", "");
        for (Glob glob : globs) {
          phrase.add(glob.written());
        }
        return phrase.toString();
      }

      @Override
      public boolean firesOn(Path file, Access access) {
        return (onWrite || access == Access.READ)
            && file.startsWith(base)
            && matches(PathText.relative(base, file));
      }
    };
  }

  /** A list inside the list counts too. */
  private static List<Node> strings(Node paths) {
    List<Node> strings = new ArrayList<>(List.of(paths));
    for (Node item : paths.items()) {
      strings.add(item);
      strings.addAll(item.items());
    }
    return strings;
  }

  private static List<String> asPatterns(List<String> spellings) {
    List<String> patterns = new ArrayList<>();
    for (String spelling : spellings) {
      int end = spelling.length() - (spelling.endsWith(SUBTREE) ? SUBTREE.length() : 0);
      if (end > 0) {
        patterns.add(spelling.substring(0, end));
      }
    }
    return patterns;
  }
}
