package droplint.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads redirections, and the here-documents that they announce. */
final class ShellRedirections {
  /** Longest first. */
  private static final List<String> OPERATORS =
      List.of("&>>", "<<<", "<<-", "&>", "<<", ">>", ">&", "<&", ">|", "<>", "<", ">");

  private record Announced(ShellCommand command, String delimiter, boolean expands) {}

  private final ShellParser parser;
  private final String text;
  private final List<Announced> announced = new ArrayList<>();

  ShellRedirections(ShellParser parser) {
    this.parser = parser;
    this.text = parser.text;
  }

  /** Applies the redirection that starts here to a command; false if none does. */
  boolean read(ShellCommand command) {
    char first = text.charAt(parser.at);
    int from = Character.isDigit(first) ? parser.at + 1 : parser.at;
    if (from == text.length() || "<>&".indexOf(text.charAt(from)) < 0) {
      return false;
    }
    for (String operator : OPERATORS) {
      if (text.startsWith(operator, from)) {
        boolean standardStream = from == parser.at || first == '0' || first == '1';
        parser.at = from + operator.length();
        if (operator.startsWith("&>") || operator.equals("<<<")) {
          parser.bashisms.add(new Shell.Token(operator, from));
        }
        parser.skipBlanks();
        ShellWord target = new ShellWords(parser).word();
        if (standardStream) {
          apply(command, operator, target);
        }
        return true;
      }
    }
    return false;
  }

  private void apply(ShellCommand command, String operator, ShellWord target) {
    if (operator.equals("<<") || operator.equals("<<-")) {
      String delimiter = Objects.requireNonNullElse(target.literal(), "");
      boolean expands = target.end() - target.start() == delimiter.length();
      announced.add(new Announced(command, delimiter.strip(), expands));
    } else if (operator.equals("<")) {
      command.inputFile = target;
    } else if (operator.equals("<<<")) {
      command.hereDocument = target;
    } else if (!operator.startsWith("<")) {
      command.output = ShellCommand.Output.REDIRECTED;
    }
  }

  /** Reads the bodies that follow a line break. */
  void readHereDocuments() {
    List<Announced> documents = List.copyOf(announced);
    announced.clear();
    for (Announced document : documents) {
      int start = parser.at;
      int end = start;
      int next = lineAfter(end);
      while (end < text.length() && !text.substring(end, next).strip().equals(document.delimiter)) {
        end = next;
        next = lineAfter(end);
      }
      if (!document.expands()) {
        var body =
            new ShellWord.Part(
                ShellWord.Kind.LITERAL, text.substring(start, end), "", true, start, end);
        document.command().hereDocument = new ShellWord(List.of(body), start, end);
      } else if (parser.descend()) {
        document.command().hereDocument = new ShellWords(parser).expandedUpTo(end);
        parser.ascend();
      }
      parser.at = Math.max(parser.at, next);
    }
  }

  private int lineAfter(int offset) {
    int lineBreak = text.indexOf('\n', offset);
    return lineBreak < 0 ? text.length() : lineBreak + 1;
  }
}
