package droplint.syntax;

import droplint.syntax.ShellCommand.Output;
import java.util.ArrayList;
import java.util.List;

/** Splits shell text into simple commands, and notes what encloses each. */
final class ShellParser {
  final String text;
  final List<ShellWord.Part> variables = new ArrayList<>();
  final List<Shell.Token> bashisms = new ArrayList<>();
  int at;

  private final List<ShellCommand> commands = new ArrayList<>();
  private final ShellRedirections redirections;
  private int depth;
  private int branches;
  private boolean tooDeep;

  ShellParser(String text) {
    this.text = text;
    this.redirections = new ShellRedirections(this);
  }

  Shell parse() {
    list("");
    return new Shell(commands, variables, bashisms, tooDeep);
  }

  /** Reads up to the bracket that closes a substitution, and returns the text between. */
  String substitution() {
    int start = at;
    int first = commands.size();
    block(")", false);
    divert(first, Output.CAPTURED);
    return text.substring(start, Math.max(start, at - 1));
  }

  /** Reads commands up to and including a closing word. */
  private void list(String closer) {
    String after = "";
    int previous = commands.size();
    boolean inPattern = closer.equals("esac");
    for (skipBlanks(); hasMore(); skipBlanks()) {
      if (take("\n")) {
        redirections.readHereDocuments();
      } else if (closer.equals(")") ? take(")") : (!closer.isEmpty() && takeWord(closer))) {
        return;
      } else if (inPattern) {
        inPattern = !take(")");
        if (inPattern) {
          skipToken();
        }
      } else if (take(";;") || take(";&")) {
        inPattern = closer.equals("esac");
      } else if (take("&&") || take("||")) {
        after = text.substring(at - 2, at);
      } else if (take("|")) {
        after = "|";
        divert(previous, Output.PIPE);
      } else if (!take(";") && !take(")") && (text.startsWith("&>", at) || !take("&"))) {
        previous = commands.size();
        command(after);
        after = "";
      }
    }
  }

  private void command(String after) {
    int first = commands.size();
    var command = new ShellCommand();
    if (takeWord("then") || takeWord("else") || takeWord("elif") || takeWord("do")) {
      return;
    }
    if (compound(after.equals("&&") || after.equals("||"))) {
      do {
        skipBlanks();
      } while (hasMore() && redirections.read(command));
      divert(first, command.output);
      return;
    }
    command.after = after;
    command.nested = branches > 0;
    if (isWord("[[")) {
      doubleBrackets(command);
    }
    for (skipBlanks(); hasMore(); skipBlanks()) {
      if (take("<(") || take(">(")) {
        substitution();
      } else if (text.charAt(at) == '(' || command.name().equals("function")) {
        functionBody();
        return;
      } else if ("\n;&|)".indexOf(text.charAt(at)) >= 0 && !text.startsWith("&>", at)) {
        break;
      } else if (!redirections.read(command)) {
        ShellWord word = new ShellWords(this).word();
        boolean assigns = command.words.isEmpty() && word.assignedName() != null;
        (assigns ? command.assignments : command.words).add(word);
      }
    }
    commands.add(command);
  }

  /** Reads a compound command if one starts here. */
  private boolean compound(boolean conditional) {
    if (text.startsWith("((", at)) {
      skipParentheses();
    } else if (take("(")) {
      block(")", conditional);
    } else if (takeWord("{")) {
      block("}", conditional);
    } else if (takeWord("if")) {
      block("fi", true);
    } else if (takeWord("case")) {
      block("esac", true);
    } else if (takeWord("while") || takeWord("until")) {
      block("done", true);
    } else if (takeWord("for")) {
      loopHead();
      block("done", true);
    } else {
      return false;
    }
    return true;
  }

  /** Keeps {@code for NAME in WORDS} as a command, since it sets a variable. */
  private void loopHead() {
    var head = new ShellCommand();
    at -= "for".length();
    while (hasMore() && "\n;&|<>()".indexOf(text.charAt(at)) < 0) {
      head.words.add(new ShellWords(this).word());
      skipBlanks();
    }
    commands.add(head);
  }

  private void functionBody() {
    while (hasMore() && text.charAt(at) != '\n' && !isWord("{")) {
      at++;
    }
    take("\n");
    skipBlanks();
    if (takeWord("{")) {
      block("}", true);
    }
  }

  private void doubleBrackets(ShellCommand command) {
    bashisms.add(new Shell.Token("[[", at));
    while (hasMore() && !takeWord("]]")) {
      ShellWord word = skipToken();
      if (!word.parts().isEmpty()) {
        command.words.add(word);
      }
      skipBlanks();
    }
  }

  /** Reads a word, or else passes one character of an operator. */
  private ShellWord skipToken() {
    ShellWord word = new ShellWords(this).word();
    advance(word.end() == word.start() ? 1 : 0);
    return word;
  }

  private void block(String closer, boolean branch) {
    if (descend()) {
      branches += branch ? 1 : 0;
      list(closer);
      branches -= branch ? 1 : 0;
      ascend();
    }
  }

  private void divert(int first, Output output) {
    for (ShellCommand command : commands.subList(first, commands.size())) {
      if (command.output == Output.STANDARD) {
        command.output = output;
      }
    }
  }

  /** Goes one level deeper, or gives up the rest of the text. */
  boolean descend() {
    if (depth == Shell.MAX_DEPTH) {
      tooDeep = true;
      at = text.length();
      return false;
    }
    depth++;
    return true;
  }

  void ascend() {
    depth--;
  }

  boolean hasMore() {
    return at < text.length();
  }

  void advance(int count) {
    at = Math.min(at + count, text.length());
  }

  boolean take(String expected) {
    boolean found = text.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  /** Passes an opening quote and all up to the closing one, and returns what is between. */
  String takeUpTo(char quote) {
    int close = text.indexOf(quote, at + 1);
    String between = text.substring(at + 1, close < 0 ? text.length() : close);
    advance(between.length() + 2);
    return between;
  }

  void skipParentheses() {
    int open = 0;
    do {
      char c = text.charAt(at++);
      open += c == '(' ? 1 : c == ')' ? -1 : 0;
    } while (open > 0 && hasMore());
  }

  /** Passes blanks, continued lines and a comment. */
  void skipBlanks() {
    while (hasMore()) {
      if (text.charAt(at) == '#') {
        int lineBreak = text.indexOf('\n', at);
        at = lineBreak < 0 ? text.length() : lineBreak;
      } else if (!take(" ") && !take("\t") && !take("\r") && !take("\\\n")) {
        return;
      }
    }
  }

  private boolean isWord(String word) {
    int end = at + word.length();
    return text.startsWith(word, at)
        && (end == text.length() || " \t\r\n;&|<>()".indexOf(text.charAt(end)) >= 0);
  }

  private boolean takeWord(String word) {
    return isWord(word) && take(word);
  }
}
