package droplint.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * Matches {@code *}, {@code ?}, {@code [a-z]} and {@code **}. Only the latest star is ever retried,
 * so the time is at most the product of the two lengths.
 */
final class Wildcards {
  static final String ANY_FOLDERS = "**";
  static final String VETO = "!(";

  private Wildcards() {}

  /** How one name of a pattern is matched. */
  enum Dialect {
    GITIGNORE,
    /** Adds {@code [^a]} and {@code !(a|b)}. */
    EXTENDED
  }

  /** Whether the pattern's names match the first {@code count} names of a path. */
  static boolean matchNames(List<String> pattern, String[] names, int count, Dialect dialect) {
    int next = 0;
    int afterStar = -1;
    int retryAt = 0;
    for (int at = 0; at < count; ) {
      if (next < pattern.size() && pattern.get(next).equals(ANY_FOLDERS)) {
        afterStar = ++next;
        retryAt = at;
      } else if (next < pattern.size() && matchName(pattern.get(next), names[at], dialect)) {
        next++;
        at++;
      } else if (afterStar >= 0) {
        next = afterStar;
        at = ++retryAt;
      } else {
        return false;
      }
    }
    while (next < pattern.size() && pattern.get(next).equals(ANY_FOLDERS)) {
      next++;
    }
    return next == pattern.size();
  }

  /** The stretches that every matching path contains. */
  static List<String> literals(String pattern) {
    List<String> literals = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= pattern.length(); at++) {
      char c = at < pattern.length() ? pattern.charAt(at) : '*';
      if (c == '*' || c == '?' || c == '[' || c == '\\') {
        // A globstar may stand for no folder, and then one slash beside it is gone.
        int from = start < at && pattern.charAt(start) == '/' ? start + 1 : start;
        int to = from < at && pattern.charAt(at - 1) == '/' ? at - 1 : at;
        if (to > from) {
          literals.add(pattern.substring(from, to));
        }
        if (c == '[') {
          int close = pattern.indexOf(']', at);
          at = close < 0 ? pattern.length() : close;
        }
        start = at + 1;
      }
    }
    return literals;
  }

  /** {@code !(a|b)} is a star that may not start with, or at the name's end be, an alternative. */
  private static boolean matchName(String pattern, String name, Dialect dialect) {
    String negators = dialect == Dialect.EXTENDED ? "^" : "";
    int open = dialect == Dialect.EXTENDED ? pattern.indexOf(VETO) : -1;
    int close = open < 0 ? -1 : pattern.indexOf(')', open);
    if (close < 0) {
      return matchPlain(pattern, name, negators);
    }
    String before = pattern.substring(0, open);
    String after = pattern.substring(close + 1);
    for (String vetoed : pattern.substring(open + VETO.length(), close).split("\\|", -1)) {
      if (matchPlain(before + vetoed + (after.isEmpty() ? "" : "*"), name, negators)) {
        return false;
      }
    }
    return matchPlain(before + "*" + after, name, negators);
  }

  private static boolean matchPlain(String pattern, String name, String negators) {
    int next = 0;
    int afterStar = -1;
    int retryAt = 0;
    for (int at = 0; at < name.length(); ) {
      if (next < pattern.length() && pattern.charAt(next) == '*') {
        afterStar = ++next;
        retryAt = at;
        continue;
      }
      int after = next < pattern.length() ? step(pattern, next, name.charAt(at), negators) : -1;
      if (after >= 0) {
        next = after;
        at++;
      } else if (afterStar >= 0) {
        next = afterStar;
        at = ++retryAt;
      } else {
        return false;
      }
    }
    while (next < pattern.length() && pattern.charAt(next) == '*') {
      next++;
    }
    return next == pattern.length();
  }

  /** The end of the pattern's element at an index if it matches the character, else -1. */
  private static int step(String pattern, int index, char c, String negators) {
    char element = pattern.charAt(index);
    if (element == '[') {
      int close = pattern.indexOf(']', index);
      return close >= 0 && isInClass(pattern, index + 1, close, c, negators) ? close + 1 : -1;
    }
    if (element == '\\' && index + 1 < pattern.length()) {
      return pattern.charAt(index + 1) == c ? index + 2 : -1;
    }
    return element == '?' || element == c ? index + 1 : -1;
  }

  private static boolean isInClass(String pattern, int start, int end, char c, String negators) {
    boolean negated = start < end && negators.indexOf(pattern.charAt(start)) >= 0;
    for (int at = negated ? start + 1 : start; at < end; at++) {
      char low = pattern.charAt(at);
      if (at + 2 < end && pattern.charAt(at + 1) == '-') {
        at += 2;
      }
      if (low <= c && c <= pattern.charAt(at)) {
        return !negated;
      }
    }
    return negated;
  }
}
