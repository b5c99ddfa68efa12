package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a simple command starts.
 *
 * @param word the script, or the program text after a shell's {@code -c}
 * @param interpreter the program that reads it; empty if the script is run directly
 * @param rest the words that follow
 */
record Invocation(ShellWord word, String interpreter, boolean inline, List<ShellWord> rest) {
  private static final List<String> SUBCOMMANDS = List.of("run", "exec", "--");

  /** These put a program in the arguments, or move the folder in which a script is sought. */
  private static final List<String> NO_SCRIPT_FLAGS =
      List.of("-c", "-e", "-m", "-p", "--eval", "--print", "--directory", "--cwd");

  /** Null for an installed program, or where the script cannot be told. */
  static @Nullable Invocation of(ShellCommand command, ClientData data) {
    List<ShellWord> words = command.words();
    if (isSourcing(command.name()) && words.size() > 1) {
      return at(words, 1, command.name(), false);
    }
    String interpreter = "";
    boolean afterFlag = false;
    for (int i = 0; i < words.size(); i++) {
      ShellWord word = words.get(i);
      String head = word.head();
      boolean inShell = data.names("hooks.shells").contains(interpreter);
      if (!inShell && isInterpreter(word.fileName(), data)) {
        interpreter = word.fileName();
      } else if (i > 0 && head.startsWith("-") && !head.equals("--")) {
        if (inShell && !head.startsWith("--") && head.contains("c") && i + 1 < words.size()) {
          return at(words, i + 1, interpreter, true);
        }
        if (!inShell && (NO_SCRIPT_FLAGS.contains(head.split("=", 2)[0]) || head.equals("-v"))) {
          return null;
        }
        afterFlag = !head.contains("=");
      } else if (interpreter.isEmpty() && isPrefix(word, i, data)) {
        afterFlag = false;
      } else if (interpreter.isEmpty()) {
        // After a package runner, a name with a slash may be a package or a folder.
        boolean isScript = hasSlash(word) && (i == 0 || hasScriptExtension(word, data));
        return isScript ? at(words, i, "", false) : null;
      } else if (hasScriptExtension(word, data)
          || (hasSlash(word) && (inShell || (interpreter.startsWith("python") && !afterFlag)))) {
        return at(words, i, interpreter, false);
      } else if (afterFlag || SUBCOMMANDS.contains(head)) {
        afterFlag = false;
      } else {
        boolean isComputed = word.literal() == null && word.fileName().isEmpty();
        return isComputed ? at(words, i, interpreter, false) : null;
      }
    }
    return null;
  }

  private static Invocation at(
      List<ShellWord> words, int index, String interpreter, boolean inline) {
    return new Invocation(
        words.get(index), interpreter, inline, words.subList(index + 1, words.size()));
  }

  /** The script that a launcher is told to start, as in {@code node run.cjs task.mjs}, or null. */
  @Nullable ShellWord target(ClientData data) {
    return !rest.isEmpty() && hasScriptExtension(rest.get(0), data) ? rest.get(0) : null;
  }

  static boolean isSourcing(String name) {
    return name.equals("source") || name.equals(".");
  }

  static boolean isPosixShell(String name) {
    return name.equals("sh") || name.equals("dash");
  }

  private static boolean isInterpreter(String name, ClientData data) {
    return data.names("hooks.shells").contains(name)
        || data.names("hooks.interpreters").contains(name)
        || name.startsWith("python3.");
  }

  /** A program such as {@code env} that starts the next word, or one of its own operands. */
  private static boolean isPrefix(ShellWord word, int index, ClientData data) {
    String head = word.head();
    return data.names("hooks.wrappers").contains(word.fileName())
        || (index > 0
            && (word.assignedName() != null
                || SUBCOMMANDS.contains(head)
                || (!head.isEmpty() && Character.isDigit(head.charAt(0)))));
  }

  static boolean hasScriptExtension(ShellWord word, ClientData data) {
    String name = word.fileName();
    int dot = name.lastIndexOf('.');
    return dot >= 0 && data.names("hooks.scriptExtensions").contains(name.substring(dot + 1));
  }

  /** A word with an expansion may get its slash from that. */
  private static boolean hasSlash(ShellWord word) {
    String literal = word.literal();
    return literal == null || literal.contains("/");
  }
}
