package droplint.rules;

import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.Release;
import droplint.syntax.Spelling;
import droplint.syntax.Unicode;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spells paths, numbers and quotations alike in every message.
 *
 * @param root the repository's root
 */
public record Wording(Path root, Path home, Release release) {
  private static final int QUOTE_LENGTH = 60;
  private static final int LIST_LENGTH = 5;

  public static Wording of(Launch launch) {
    return new Wording(
        launch.repository().root(), launch.workspace().home(), launch.data().release());
  }

  /** "; did you mean `x`?" for the nearest known name, or null if none is near. */
  public static @Nullable String suggestion(String written, Collection<String> known) {
    String nearest = Spelling.nearest(written, known, Math.min(3, written.length() / 3));
    return nearest == null ? null : "; did you mean `" + nearest + "`?";
  }

  /** A path in backticks: from the repository's root, else from the home folder, else whole. */
  public String path(Path path) {
    return "`" + barePath(path) + "`";
  }

  public String barePath(Path path) {
    if (path.startsWith(root)) {
      return path.equals(root) ? "." : PathText.relative(root, path);
    }
    return path.startsWith(home) ? "~/" + PathText.relative(home, path) : PathText.slashed(path);
  }

  /** Where something is set, to follow "in": a file, or "the environment". */
  public String origin(Origin origin) {
    return origin instanceof Origin.InFile file ? path(file.span().path()) : "the environment";
  }

  /** The start of a user's text, on one line and in backticks. */
  public static String quote(String text) {
    String head =
        Unicode.head(text, QUOTE_LENGTH).replace("\r", "").replace('\n', ' ').replace('\t', ' ');
    return "`" + head + (text.length() > QUOTE_LENGTH ? "…" : "") + "`";
  }

  /** A count with thousands separated by commas, whatever the locale. */
  public static String number(long value) {
    var digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** "1 hook", "2 hooks". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** "a", "a and b", "a, b and c"; a long list ends in "and 7 more". */
  public static String list(List<String> phrases) {
    int size = phrases.size();
    if (size <= 1) {
      return size == 0 ? "" : phrases.get(0);
    }
    int shown = size > LIST_LENGTH + 1 ? LIST_LENGTH : size - 1;
    String last = shown == size - 1 ? phrases.get(shown) : number(size - shown) + " more";
    return String.join(", ", phrases.subList(0, shown)) + " and " + last;
  }

  /** The same, with each name quoted. */
  public static String quotedList(Collection<String> names) {
    List<String> quoted = new ArrayList<>();
    for (String name : names) {
      quoted.add(quoted.size() <= LIST_LENGTH ? quote(name) : name);
    }
    return list(quoted);
  }
}
