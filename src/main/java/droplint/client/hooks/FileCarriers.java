package droplint.client.hooks;

import droplint.syntax.ShellCommand;
import droplint.syntax.ShellCommand.Output;
import droplint.syntax.ShellWord;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows files to standard output by other ways than a plain {@code cat}: through variables,
 * {@code jq} and {@code find}.
 */
final class FileCarriers {
  private static final List<String> PRINTERS = List.of("echo", "printf", "cat", "jq");

  private final ShellState state;
  private final Workspace workspace;
  private final Map<String, Set<Path>> heldByVariable = new HashMap<>();

  /** What substitutions and pipes have read for the command that is to come. */
  private Set<Path> carried = new LinkedHashSet<>();

  /** Where the last printed here-document ends; its substitutions come after its command. */
  private int documentEnd;

  FileCarriers(ShellState state, Workspace workspace) {
    this.state = state;
    this.workspace = workspace;
  }

  /** The files that a {@code cat} reads. */
  static List<ShellWord> operandsOf(ShellCommand command) {
    List<ShellWord> operands = new ArrayList<>();
    for (ShellWord word : command.arguments()) {
      if (!word.head().startsWith("-")) {
        operands.add(word);
      }
    }
    if (command.inputFile() != null) {
      operands.add(command.inputFile());
    }
    return operands;
  }

  /** The files that one command prints in such a way. Commands must come in order. */
  Collection<Path> passedOnBy(
      @Nullable ShellCommand previous, ShellCommand command, @Nullable ShellCommand next) {
    String name = command.name();
    boolean standard = command.output() == Output.STANDARD;
    if (standard && command.hasArgument("cat")) {
      return state.found(name.equals("xargs") && previous != null ? previous : command);
    }
    gather(command);
    if (command.output() == Output.PIPE && next != null && next.name().equals("jq")) {
      return List.of();
    }
    boolean captured = command.output() == Output.CAPTURED;
    boolean inDocument = !command.words().isEmpty() && command.words().get(0).start() < documentEnd;
    if (captured && !inDocument) {
      return List.of();
    }
    Set<Path> files = carried;
    carried = new LinkedHashSet<>();
    for (ShellWord assignment : ShellState.assignmentsOf(command)) {
      heldByVariable.put(String.valueOf(assignment.assignedName()), files);
    }
    if (standard && command.hereDocument() != null && name.equals("cat")) {
      documentEnd = command.hereDocument().end();
    }
    return PRINTERS.contains(name) && (standard || captured) ? files : List.of();
  }

  private void gather(ShellCommand command) {
    String name = command.name();
    if (!name.isEmpty() && !PRINTERS.contains(name) && command.after().equals("|")) {
      // A filter may cut the text, or only count it.
      carried.clear();
      return;
    }
    List<ShellWord> words = new ArrayList<>(command.assignments());
    if (!List.of("head", "tail", "wc", "grep", "sed", "awk", "cut").contains(name)) {
      words.addAll(command.words());
      if (command.hereDocument() != null) {
        words.add(command.hereDocument());
      }
    }
    for (ShellWord word : words) {
      for (ShellWord.Part part : word.parts()) {
        if (part.kind() == ShellWord.Kind.VARIABLE && part.modifier().isEmpty()) {
          carried.addAll(heldByVariable.getOrDefault(part.text(), Set.of()));
        }
      }
    }
    if (name.equals("jq") || (name.equals("cat") && command.output() != Output.STANDARD)) {
      for (ShellWord operand : operandsOf(command)) {
        for (Path path : state.paths(operand)) {
          // Other files are read this way for a value, such as a version, not for their text.
          String file = PathText.name(path);
          if ((file.endsWith(".md") || file.endsWith(".txt")) && workspace.isFile(path)) {
            carried.add(path);
          }
        }
      }
    }
  }
}
