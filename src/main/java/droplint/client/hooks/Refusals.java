package droplint.client.hooks;

import droplint.syntax.Span;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The signs, in a text of any language, that it means to refuse something. */
final class Refusals {

  private static final int CHARACTERS_AHEAD = 200;
  private static final String PYTHON_EXIT = "sys.exit(";

  /** How many exits or decisions of one text are looked at closely. */
  private static final int MAX_SIGNS = 100;

  private static final List<String> PRINTERS =
      List.of("echo", "print", "console.", "stderr", "stdout", "cat ", "jq ", "dump", "stringify");

  private static final List<String> REFUSING_VALUES = List.of("deny", "block");

  private final Code code;
  private final String text;
  private final CodeLines lines;
  private final boolean exitsWithTwo;
  private final boolean decides;

  Refusals(Code code) {
    this.code = code;
    this.text = code.text;
    this.lines = new CodeLines(text, code.shell != null);
    this.exitsWithTwo = nextExit('2', 0) >= 0 || (code.shell == null && computesTwo());
    this.decides = hasDecision();
  }

  boolean exitsWithTwo() {
    return exitsWithTwo;
  }

  /** Whether it states a {@code deny} or {@code block} decision, in whatever shape. */
  boolean decides() {
    return decides;
  }

  /** An exit with 1 that follows a message with one of these words, or null. */
  @Nullable Span exitOneAfter(Set<String> refusalWords) {
    int seen = 0;
    for (int at = nextExit('1', 0); at >= 0 && seen++ < MAX_SIGNS; at = nextExit('1', at + 1)) {
      if (printsRefusal(lines.linesUpTo(at), refusalWords)) {
        int end = text.indexOf('1', at) + 1;
        return code.spanOf(at, text.startsWith(")", end) ? end + 1 : end);
      }
    }
    return exitWithMessage(refusalWords);
  }

  /** Python exits with 1 when it is given a message in place of a status. */
  private @Nullable Span exitWithMessage(Set<String> refusalWords) {
    int seen = 0;
    for (int at = text.indexOf(PYTHON_EXIT);
        at >= 0 && seen++ < MAX_SIGNS;
        at = text.indexOf(PYTHON_EXIT, at + 1)) {
      String argument = lines.restOfLine(at + PYTHON_EXIT.length());
      if (startsWithString(argument) && refuses(argument, refusalWords) && !lines.isInComment(at)) {
        return code.spanOf(at, at + PYTHON_EXIT.length() - 1);
      }
    }
    return null;
  }

  /** A message may stand below the command that prints it, as an argument or a here-document. */
  private static boolean printsRefusal(List<String> linesNearestFirst, Set<String> refusalWords) {
    boolean inArgument = false;
    boolean inAnyLine = false;
    for (String line : linesNearestFirst) {
      boolean refuses = refuses(line, refusalWords);
      if (prints(line)
          && (refuses
              || (inArgument && line.endsWith("("))
              || (inAnyLine && line.contains("<<")))) {
        return true;
      }
      inArgument |= refuses && startsWithString(line);
      inAnyLine |= refuses;
    }
    return false;
  }

  private static boolean startsWithString(String code) {
    int quote = code.startsWith("f") ? 1 : 0;
    return quote < code.length() && "\"'`".indexOf(code.charAt(quote)) >= 0;
  }

  /** Where {@code "key": "value"} is printed, or null. */
  @Nullable Span printed(String key, String value) {
    int seen = 0;
    for (int at = nextPair(key, value, 0);
        at >= 0 && seen++ < MAX_SIGNS;
        at = nextPair(key, value, at + 1)) {
      int end = text.indexOf(value, at + key.length());
      if (text.substring(at, end).contains(":")) {
        boolean isPrinted = isPrintedAsJsonBelow(end);
        for (String line : lines.linesUpTo(at)) {
          isPrinted |= prints(line);
        }
        if (isPrinted) {
          return code.spanOf(at, at + key.length());
        }
      }
    }
    return null;
  }

  /** An object is often built first and printed by the next statement. */
  private boolean isPrintedAsJsonBelow(int offset) {
    String below = text.substring(offset, Math.min(text.length(), offset + CHARACTERS_AHEAD));
    return below.contains("print(json.dumps(") || below.contains("console.log(JSON.stringify(");
  }

  boolean states(String key, String value) {
    return nextPair(key, value, 0) >= 0;
  }

  private boolean hasDecision() {
    boolean hasField = text.contains("permissionDecision");
    for (String value : REFUSING_VALUES) {
      if (states("decision", value)
          || states("behavior", value)
          || states("permissionDecision", value)
          || (hasField && (text.contains('"' + value + '"') || text.contains("'" + value + "'")))) {
        return true;
      }
    }
    return false;
  }

  /** Finds {@code exit 2}, {@code exit(2)}, {@code SystemExit(2)} and {@code exitCode = 2}. */
  private int nextExit(char status, int from) {
    for (int at = text.indexOf("xit", from + 1); at > 0; at = text.indexOf("xit", at + 1)) {
      int value = lines.skip(at + (text.startsWith("xitCode", at) ? 7 : 3), " (=");
      if (Character.toLowerCase(text.charAt(at - 1)) == 'e'
          && value > at + 3
          && value < text.length()
          && text.charAt(value) == status
          && !lines.isWordCharacter(value + 1)
          && !lines.isInComment(at)) {
        return at - 1;
      }
    }
    return -1;
  }

  /** Finds {@code exit(bad ? 2 : 0)}, and a 2 that is returned or named on its way to the exit. */
  private boolean computesTwo() {
    int seen = 0;
    for (int at = text.indexOf("xit(");
        at >= 0 && seen++ < MAX_SIGNS;
        at = text.indexOf("xit(", at + 1)) {
      String status = lines.restOfLine(at + "xit(".length()).split("\\)", 2)[0];
      boolean isComputed =
          !status.isEmpty() && Character.isLetter(status.charAt(0)) && !startsWithString(status);
      if (isComputed
          && !lines.isInComment(at)
          && (status.contains("? 2 ")
              || status.endsWith(" 2")
              || holdsTwo(status + " = 2")
              || (status.endsWith("(") && holdsTwo("return 2")))) {
        return true;
      }
    }
    return false;
  }

  private boolean holdsTwo(String statement) {
    int at = text.indexOf(statement);
    return at >= 0 && !lines.isWordCharacter(at + statement.length());
  }

  private int nextPair(String key, String value, int from) {
    for (int at = text.indexOf(key, from); at >= 0; at = text.indexOf(key, at + 1)) {
      int start = lines.skip(at + key.length(), " \"'\\:=]");
      if (text.startsWith(value, start)
          && "\"'".indexOf(text.charAt(start - 1)) >= 0
          && !lines.isWordCharacter(at - 1)
          && !lines.isWordCharacter(start + value.length())
          && !lines.isInComment(at)) {
        return at;
      }
    }
    return -1;
  }

  private static boolean prints(String line) {
    for (String printer : PRINTERS) {
      if (line.contains(printer)) {
        return true;
      }
    }
    return false;
  }

  /**
   * A word must start with one of the stems; "non-blocking", "not blocked" and "denylist" do not.
   */
  private static boolean refuses(String written, Set<String> stems) {
    String line = " " + written.toLowerCase(Locale.ROOT);
    for (String stem : stems) {
      int at = line.indexOf(stem);
      if (at > 0
          && !Character.isLetter(line.charAt(at - 1))
          && "-_$.{".indexOf(line.charAt(at - 1)) < 0
          && !line.startsWith("not ", at - "not ".length())
          && !line.startsWith("list", at + stem.length())) {
        return true;
      }
    }
    return false;
  }
}
