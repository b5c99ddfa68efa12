package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;

/** Reads the command lines of python, node, sh and the like. */
final class Interpreters {
  private final ClientData data;

  Interpreters(ClientData data) {
    this.data = data;
  }

  /** The index of the script that the command is asked to run, or -1. */
  int scriptIndex(List<String> words) {
    if (data.names("mcp.runners").contains(programOf(words.get(0)))) {
      return runnersScriptIndex(words);
    }
    if (!isInterpreter(words.get(0))) {
      return -1;
    }
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i);
      if (!word.startsWith("-")) {
        // Without a dot or slash it may be a subcommand, or the value of an unknown option.
        return word.contains(".") || word.contains("/") ? i : -1;
      }
      if (isInlineOption(word)) {
        return -1;
      }
      if (data.names("mcp.optionsWithValue").contains(word)) {
        i++;
      }
    }
    return -1;
  }

  /**
   * The index of inline code, which expands variables by itself, or -1. The interpreter may follow
   * a wrapper, as in {@code docker run image sh -c CODE}.
   */
  int codeIndex(List<String> words) {
    boolean interpreted = false;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      if (interpreted && isInlineOption(word) && !word.endsWith("m")) {
        boolean optionFollows = i + 1 < words.size() && words.get(i + 1).startsWith("-");
        if (!optionFollows) {
          return i + 1;
        }
      }
      interpreted |= isInterpreter(word);
    }
    return -1;
  }

  /** A runner also takes packages, tasks and URLs, and its options may change the folder. */
  private int runnersScriptIndex(List<String> words) {
    for (int i = 1; i < words.size(); i++) {
      String word = words.get(i);
      if (!data.names("mcp.runnerWords").contains(word) && !word.startsWith("--allow-")) {
        String extension = word.substring(Math.max(word.lastIndexOf('.'), 0));
        boolean isScript = data.names("mcp.scriptExtensions").contains(extension);
        return isScript && !word.startsWith("-") && !word.contains(":") ? i : -1;
      }
    }
    return -1;
  }

  private boolean isInterpreter(String command) {
    return data.names("mcp.interpreters").contains(programOf(command));
  }

  /** A program's name without its folder, version and extension. */
  private static String programOf(String command) {
    int start = Math.max(command.lastIndexOf('/'), command.lastIndexOf('\\')) + 1;
    int end = command.length() - (command.endsWith(".exe") ? ".exe".length() : 0);
    while (end > start && "0123456789.".indexOf(command.charAt(end - 1)) >= 0) {
      end--;
    }
    return command.substring(start, end);
  }

  private boolean isInlineOption(String word) {
    if (data.names("mcp.inlineOptions").contains(word)) {
      return true;
    }
    return word.startsWith("-")
        && !word.startsWith("--")
        && data.text("mcp.inlineLetters").indexOf(word.charAt(word.length() - 1)) >= 0;
  }

  static List<String> valuesOf(List<Node.Text> words) {
    List<String> values = new ArrayList<>();
    for (Node.Text word : words) {
      values.add(word.value());
    }
    return values;
  }
}
