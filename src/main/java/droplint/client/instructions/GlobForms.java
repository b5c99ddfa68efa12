package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.PathScope;
import droplint.client.instructions.PathsNeverMatch.Reason;
import droplint.workspace.PathText;
import org.jspecify.annotations.Nullable;

/** The spellings of a glob that belong to other dialects, and match nothing in {@code paths}. */
final class GlobForms {
  private GlobForms() {}

  static @Nullable Reason faultOf(Launch launch, PathScope.Glob glob) {
    String text = glob.written();
    if (!glob.expanded()) {
      return Reason.TOO_MANY_BRACES;
    }
    if ("“”‘’".indexOf(text.charAt(0)) >= 0) {
      return Reason.CURLY_QUOTES;
    }
    if (text.contains(" #")) {
      return Reason.COMMENT;
    }
    if (isJoined(text)) {
      return Reason.JOINED;
    }
    if (hasBackslashSeparator(text)) {
      return Reason.BACKSLASH;
    }
    if (encloses(text, '{', "..", '}') && !text.contains("../")) {
      return Reason.RANGE;
    }
    for (String pattern : glob.patterns()) {
      Reason reason = faultOfPattern(launch, pattern);
      if (reason != null) {
        return reason;
      }
    }
    return null;
  }

  private static @Nullable Reason faultOfPattern(Launch launch, String pattern) {
    if (pattern.startsWith("./") || pattern.equals(".")) {
      return Reason.DOT_SLASH;
    }
    if (pattern.startsWith("../") || pattern.equals("..")) {
      return Reason.PARENT;
    }
    String first = pattern.split("/", 2)[0];
    if (first.equals("~") || first.matches("\\$[A-Z_][A-Z0-9_]*+")) {
      return Reason.NOT_EXPANDED;
    }
    if (isAbsolute(launch, pattern)) {
      return Reason.ABSOLUTE;
    }
    if (pattern.contains("//")) {
      return Reason.DOUBLE_SLASH;
    }
    if (encloses(pattern, '(', "|", ')') || pattern.contains("!(")) {
      return Reason.ALTERNATION;
    }
    if (pattern.contains("{")) {
      return Reason.OPEN_BRACE;
    }
    return pattern.contains("[!") || pattern.contains("[^") ? Reason.NEGATED_CLASS : null;
  }

  /** A leading slash only anchors, unless a path from the top of the disk follows it. */
  private static boolean isAbsolute(Launch launch, String pattern) {
    if (!pattern.startsWith("/")) {
      return pattern.startsWith(":/", 1);
    }
    if ((pattern + "/").startsWith(PathText.slashed(launch.repository().root()) + "/")) {
      return true;
    }
    String first = pattern.split("/", 3)[1];
    return launch.data().names("instructions.systemFolders").contains(first)
        && !launch.workspace().exists(launch.folder().resolve(first));
  }

  /** A space is part of a name, unless a whole glob ends before it. */
  private static boolean isJoined(String text) {
    if (text.contains("\n") || text.contains(";")) {
      return true;
    }
    int depth = 0;
    boolean hasStar = false;
    for (int at = 1; at < text.length(); at++) {
      char before = text.charAt(at - 1);
      depth += before == '{' ? 1 : before == '}' ? -1 : 0;
      hasStar = before == '*' || (hasStar && before != '/');
      if (text.charAt(at) == ' ' && depth == 0 && (hasStar || before == '/')) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasBackslashSeparator(String text) {
    for (int at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', at + 1)) {
      if (at + 1 == text.length() || "[](){}!#$ .+".indexOf(text.charAt(at + 1)) < 0) {
        return true;
      }
    }
    return false;
  }

  private static boolean encloses(String text, char open, String inner, char close) {
    int start = text.indexOf(open);
    int at = start < 0 ? -1 : text.indexOf(inner, start);
    return at >= 0 && at < text.indexOf(close, start);
  }
}
