package droplint.syntax;

import java.util.List;

/**
 * A shell program as a flat list of simple commands. Any text parses, in linear time: what is not
 * shell gives commands that mean nothing.
 *
 * @param commands in the order in which they would run
 * @param variables every expansion of a parameter, wherever it stands
 * @param bashisms the operators and reserved words that a POSIX shell lacks
 * @param tooDeep whether parsing stopped at {@link #MAX_DEPTH} levels of nesting
 */
public record Shell(
    List<ShellCommand> commands,
    List<ShellWord.Part> variables,
    List<Token> bashisms,
    boolean tooDeep) {
  public static final int MAX_DEPTH = 64;

  /** An operator or reserved word, with its offset. */
  public record Token(String text, int start) {}

  public static Shell parse(String text) {
    return new ShellParser(text).parse();
  }
}
