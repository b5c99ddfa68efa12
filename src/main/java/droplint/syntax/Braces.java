package droplint.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands {@code {a,b}} in a glob. Groups nest; there are no ranges. */
public final class Braces {
  /** Bounds the work for a long pattern with many groups. */
  private static final int MAX_CHARACTERS = 16 << 20;

  private Braces() {}

  /**
   * Every spelling of a glob, in order, with the alternatives trimmed. An open brace is literal.
   *
   * @return null if there are more than {@code limit}
   */
  public static @Nullable List<String> expand(String glob, int limit) {
    return expand(glob, limit, false);
  }

  /** The same, but spaces count, and a group without a comma is literal. */
  static @Nullable List<String> expandExactly(String glob, int limit) {
    return expand(glob, limit, true);
  }

  private static @Nullable List<String> expand(String glob, int limit, boolean exactly) {
    List<String> done = new ArrayList<>();
    Deque<String> pending = new ArrayDeque<>();
    pending.push(glob);
    long work = 0;
    while (!pending.isEmpty()) {
      String next = pending.pop();
      int open = next.indexOf('{');
      int close = open < 0 ? -1 : closing(next, open);
      while (exactly && close >= 0 && split(next.substring(open + 1, close)).size() == 1) {
        work += close - open;
        if (work > MAX_CHARACTERS) {
          return null;
        }
        open = next.indexOf('{', open + 1);
        close = open < 0 ? -1 : closing(next, open);
      }
      if (close < 0) {
        done.add(next);
        continue;
      }
      List<String> alternatives = split(next.substring(open + 1, close));
      work += (long) next.length() * alternatives.size();
      if (done.size() + pending.size() + alternatives.size() > limit || work > MAX_CHARACTERS) {
        return null;
      }
      for (int i = alternatives.size() - 1; i >= 0; i--) {
        pending.push(
            next.substring(0, open)
                + (exactly ? alternatives.get(i) : Unicode.trim(alternatives.get(i)))
                + next.substring(close + 1));
      }
    }
    return done;
  }

  /** The parts between the commas that are outside braces, untrimmed. */
  public static List<String> split(String text) {
    List<String> parts = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '{') {
        depth++;
      } else if (c == '}' && depth > 0) {
        depth--;
      } else if (c == ',' && depth == 0) {
        parts.add(text.substring(start, at));
        start = at + 1;
      }
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static int closing(String text, int open) {
    int depth = 0;
    for (int at = open; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '{') {
        depth++;
      } else if (c == '}' && --depth == 0) {
        return at;
      }
    }
    return -1;
  }
}
