package droplint.client.hooks;

import java.util.ArrayList;
import java.util.List;

/** Reads around an offset in code of any language, by lines and without parsing it. */
final class CodeLines {
  /** How far above an exit its message may stand. */
  private static final int LINES_BACK = 6;

  private static final int MAX_LINE_LENGTH = 1000;
  private static final List<String> BLOCK_ENDS = List.of("fi", "}", ";;", "esac", "else", "else:");

  private final String text;
  private final boolean isShell;

  CodeLines(String text, boolean isShell) {
    this.text = text;
    this.isShell = isShell;
  }

  /** The text before an offset by lines, nearest first, back to where another branch ends. */
  List<String> linesUpTo(int offset) {
    List<String> lines = new ArrayList<>();
    int end = offset;
    while (end >= 0 && lines.size() <= LINES_BACK && offset - end < MAX_LINE_LENGTH) {
      int start = startOfLine(end);
      String line = text.substring(start, end).strip();
      if (BLOCK_ENDS.contains(line) || (end < offset && line.contains("exit"))) {
        break;
      }
      lines.add(isInComment(end) ? "" : line);
      end = start - 1;
    }
    return lines;
  }

  boolean isInComment(int offset) {
    int start = skip(startOfLine(offset), " \t");
    if (text.startsWith("* ", start) || text.startsWith("/*", start)) {
      return true;
    }
    char quote = 0;
    for (int at = start; at <= offset && at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        at++;
      } else if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if ("\"'`".indexOf(c) >= 0) {
        quote = c;
      } else if ((at == start || text.charAt(at - 1) == ' ')
          && (c == '#' || text.startsWith("//", at))) {
        // In a shell command, `//` is an operator of jq or part of a path.
        return c == '#' || !isShell;
      }
    }
    return false;
  }

  String restOfLine(int offset) {
    String rest = text.substring(offset, Math.min(text.length(), offset + MAX_LINE_LENGTH));
    return rest.split("\n", 2)[0];
  }

  /** Looks back only so far, since a minified script is one line. */
  private int startOfLine(int offset) {
    int start = offset;
    while (start > 0 && text.charAt(start - 1) != '\n' && offset - start < MAX_LINE_LENGTH) {
      start--;
    }
    return start;
  }

  int skip(int from, String characters) {
    int at = from;
    while (at < text.length()
        && at - from < MAX_LINE_LENGTH
        && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  boolean isWordCharacter(int offset) {
    return offset >= 0
        && offset < text.length()
        && Character.isJavaIdentifierPart(text.charAt(offset));
  }
}
