package droplint.client.hooks;

import droplint.syntax.Node;
import droplint.syntax.Shell;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A text that a hook runs: its command, a string passed to a shell, or a script. */
final class Code {
  private static final List<String> PLACEHOLDERS =
      List.of(ShellState.PROJECT_DIR, ShellState.PLUGIN_ROOT, "CLAUDE_PLUGIN_DATA");

  final String text;

  /** Null for another language. */
  final @Nullable Shell shell;

  /** The command string, if that is exactly this text. */
  final Node.@Nullable Text command;

  /** The file, if this is a script. */
  final @Nullable Source script;

  /** For other texts, the strings that they were made from, by the offset at which each starts. */
  private final TreeMap<Integer, Span> sources = new TreeMap<>();

  private @Nullable Refusals refusals;

  private Code(String text, boolean isShell, Node.@Nullable Text command, @Nullable Source script) {
    this.text = text;
    this.shell = isShell ? Shell.parse(text) : null;
    this.command = command;
    this.script = script;
  }

  static Code ofCommand(Node.Text command, boolean isShell) {
    return new Code(command.value(), isShell, command, null);
  }

  static Code ofScript(Source script, boolean isShell) {
    return new Code(script.text(), isShell, null, script);
  }

  /** A command with {@code args}, as the shell command that would do the same. */
  static Code ofArguments(Node.Text command, List<Node> arguments) {
    List<Node> words = new ArrayList<>(List.of(command));
    words.addAll(arguments);
    var text = new StringBuilder();
    Map<Integer, Span> sources = new HashMap<>();
    for (Node word : words) {
      sources.put(text.length(), word.span());
      String quoted = "'" + String.valueOf(word.text()).replace("'", "'\\''") + "'";
      for (String name : PLACEHOLDERS) {
        quoted = quoted.replace("${" + name + "}", "'\"${" + name + "}\"'");
      }
      text.append(quoted).append(' ');
    }
    var code = new Code(text.toString(), true, null, null);
    code.sources.putAll(sources);
    return code;
  }

  /** The program that one of this text's words holds, as in {@code bash -c WORD}. */
  Code within(ShellWord word) {
    var program = new StringBuilder();
    for (ShellWord.Part part : word.parts()) {
      program.append(
          part.kind() == ShellWord.Kind.LITERAL
              ? part.text()
              : text.substring(part.start(), part.end()));
    }
    var code = new Code(program.toString(), true, null, script);
    code.sources.put(0, spanOf(word));
    return code;
  }

  Span spanOf(ShellWord word) {
    return spanOf(word.start(), word.end());
  }

  Span spanOf(int from, int to) {
    if (command != null) {
      return Places.of(command, from, to);
    }
    return sources.isEmpty()
        ? new Span(Objects.requireNonNull(script), from, to)
        : sources.floorEntry(from).getValue();
  }

  List<ShellCommand> commands() {
    return shell == null ? List.of() : shell.commands();
  }

  Refusals refusals() {
    if (refusals == null) {
      refusals = new Refusals(this);
    }
    return refusals;
  }
}
