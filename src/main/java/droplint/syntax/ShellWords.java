package droplint.syntax;

import droplint.syntax.ShellWord.Kind;
import droplint.syntax.ShellWord.Part;
import java.util.ArrayList;
import java.util.List;

/** Reads one word: its quotes, escapes and expansions. */
final class ShellWords {
  private static final String ENDS_WORD = " \t\n;&|<>()";

  private final ShellParser parser;
  private final String text;
  private final int start;
  private final List<Part> parts = new ArrayList<>();
  private final StringBuilder literal = new StringBuilder();
  private int literalStart;
  private boolean literalQuoted;

  ShellWords(ShellParser parser) {
    this.parser = parser;
    this.text = parser.text;
    this.start = parser.at;
    this.literalStart = start;
  }

  /** The length of the variable name at an offset. */
  static int nameLength(String text, int from) {
    int at = from;
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c > 'z' || !(c == '_' || Character.isLetter(c) || (at > from && Character.isDigit(c)))) {
        break;
      }
      at++;
    }
    return at - from;
  }

  ShellWord word() {
    while (parser.hasMore()) {
      char c = text.charAt(parser.at);
      int from = parser.at;
      if (c == '(' && from > start && text.charAt(from - 1) == '=') {
        parser.skipParentheses();
        add(Kind.OPAQUE, "", "", false, from);
      } else if (ENDS_WORD.indexOf(c) >= 0) {
        break;
      } else if (c == '\'') {
        literalQuoted = true;
        literal.append(parser.takeUpTo('\''));
      } else if (c == '"') {
        parser.at++;
        doubleQuoted();
      } else if (c == '\\') {
        escape(true);
      } else if (c == '~'
          && from == start
          && (text.startsWith("/", from + 1) || text.startsWith(" ", from + 1))) {
        parser.at++;
        add(Kind.HOME, "", "", false, from);
      } else if (c == '*'
          || c == '?'
          || (c == '[' && from > start && text.charAt(from - 1) != '[')) {
        parser.at++;
        add(c == '*' ? Kind.STAR : Kind.OPAQUE, "", "", false, from);
      } else {
        expansionOrCharacter(false);
      }
    }
    return finish();
  }

  /** The body of a here-document whose delimiter is not quoted. */
  ShellWord expandedUpTo(int end) {
    while (parser.at < end) {
      if (text.charAt(parser.at) == '\\' && !text.startsWith("\"", parser.at + 1)) {
        escape(false);
      } else {
        expansionOrCharacter(true);
      }
    }
    return finish();
  }

  private ShellWord finish() {
    flush(parser.at);
    return new ShellWord(parts, start, parser.at);
  }

  private void doubleQuoted() {
    literalQuoted = true;
    while (parser.hasMore() && !parser.take("\"")) {
      if (text.charAt(parser.at) == '\\') {
        escape(false);
      } else {
        expansionOrCharacter(true);
      }
    }
  }

  private void escape(boolean anyCharacter) {
    parser.at++;
    if (parser.take("\n")) {
      return;
    }
    if (parser.hasMore() && (anyCharacter || "$`\"\\".indexOf(text.charAt(parser.at)) >= 0)) {
      literalQuoted = true;
      literal.append(text.charAt(parser.at++));
    } else {
      literal.append('\\');
    }
  }

  private void expansionOrCharacter(boolean quoted) {
    int from = parser.at;
    char c = text.charAt(from);
    if (c == '`') {
      add(Kind.SUBSTITUTION, parser.takeUpTo('`'), "", quoted, from);
    } else if (c != '$' || !expansion(quoted)) {
      literal.append(c);
      parser.at++;
    }
  }

  /** Reads what a dollar sign starts; false if it stands for itself. */
  private boolean expansion(boolean quoted) {
    int from = parser.at;
    if (text.startsWith("$((", from)) {
      parser.at++;
      parser.skipParentheses();
      add(Kind.OPAQUE, "", "", quoted, from);
    } else if (parser.take("$(")) {
      add(Kind.SUBSTITUTION, parser.substitution(), "", quoted, from);
    } else if (parser.take("${")) {
      braced(from, quoted);
    } else if (!quoted && parser.take("$'")) {
      while (parser.hasMore() && !parser.take("'")) {
        parser.advance(text.charAt(parser.at) == '\\' ? 2 : 1);
      }
      add(Kind.OPAQUE, "", "", true, from);
    } else {
      int length = parameterLength(from + 1);
      if (length == 0) {
        return false;
      }
      parser.advance(1 + length);
      add(Kind.VARIABLE, text.substring(from + 1, parser.at), "", quoted, from);
    }
    return true;
  }

  private void braced(int from, boolean quoted) {
    int nameEnd = parser.at + parameterLength(parser.at);
    String name = text.substring(parser.at, nameEnd);
    parser.at = nameEnd;
    if (parser.descend()) {
      var inner = new ShellWords(parser);
      while (parser.hasMore() && text.charAt(parser.at) != '}') {
        if (parser.take("\"")) {
          inner.doubleQuoted();
        } else if (text.charAt(parser.at) == '\\') {
          inner.escape(true);
        } else if (!quoted && text.charAt(parser.at) == '\'') {
          parser.takeUpTo('\'');
        } else {
          inner.expansionOrCharacter(true);
        }
      }
      parser.ascend();
    }
    String modifier = text.substring(nameEnd, parser.at);
    parser.advance(1);
    add(Kind.VARIABLE, name, modifier, quoted, from);
  }

  private int parameterLength(int from) {
    boolean special = from < text.length() && "0123456789@*#?$!-".indexOf(text.charAt(from)) >= 0;
    return special ? 1 : nameLength(text, from);
  }

  private void add(Kind kind, String value, String modifier, boolean quoted, int from) {
    flush(from);
    var part = new Part(kind, value, modifier, quoted, from, parser.at);
    parts.add(part);
    if (kind == Kind.VARIABLE) {
      parser.variables.add(part);
    }
    literalStart = parser.at;
  }

  private void flush(int end) {
    if (literal.length() > 0) {
      parts.add(new Part(Kind.LITERAL, literal.toString(), "", literalQuoted, literalStart, end));
      literal.setLength(0);
    }
    literalQuoted = false;
  }
}
