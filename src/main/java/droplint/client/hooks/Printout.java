package droplint.client.hooks;

import droplint.syntax.ShellCommand;
import droplint.syntax.ShellCommand.Output;
import droplint.syntax.ShellWord;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a hook is known to write to standard output. */
final class Printout {
  private static final int MAX_LENGTH = 8 << 20;
  private static final List<String> FOLLOWED =
      List.of("echo", "printf", "cat", "set", "cd", "exit", "true", "export", "[", "[[", "test");

  private final Workspace workspace;
  private final boolean reachesModel;
  private final StringBuilder text = new StringBuilder();
  private final Set<Path> files = new LinkedHashSet<>();
  private boolean onlyPrints = true;
  private boolean exact = true;
  private @Nullable Path missingAtEnd;

  Printout(Workspace workspace, boolean reachesModel) {
    this.workspace = workspace;
    this.reachesModel = reachesModel;
  }

  /** The text that is sure to be among the output, trimmed as the client trims it. */
  String text() {
    return Unicode.trim(text.toString());
  }

  /** The real paths of the files that are passed on whole. */
  Set<Path> files() {
    return files;
  }

  /** Whether the command does nothing but {@code echo}, {@code printf} and {@code cat}. */
  boolean onlyPrints() {
    return onlyPrints;
  }

  /** Whether {@link #text} is all of the output. */
  boolean isExact() {
    return exact;
  }

  /** A file that the last command cannot {@code cat}, so that the hook exits with 1. */
  @Nullable Path missingAtEnd() {
    return missingAtEnd;
  }

  /** Takes the commands of one text; unless it is {@code heard}, its output goes elsewhere. */
  Reader reader(Code code, ShellState state, boolean heard) {
    onlyPrints &= code.shell != null;
    exact &= code.shell != null;
    return new Reader(code, state, heard && (reachesModel || code.script == null));
  }

  /** Follows output through one text. */
  final class Reader {
    private final Code code;
    private final ShellState state;
    private final boolean heard;
    private final boolean hasAlternatives;
    private final boolean looksAtSource;
    private final FileCarriers carriers;

    private Reader(Code code, ShellState state, boolean heard) {
      this.code = code;
      this.state = state;
      this.heard = heard;
      this.hasAlternatives =
          heard
              && (code.text.contains("else")
                  || code.text.contains("elif")
                  || code.text.contains("esac")
                  || code.text.contains("()"));
      this.looksAtSource = heard && code.text.contains("compact");
      this.carriers = new FileCarriers(state, workspace);
    }

    void read(@Nullable ShellCommand previous, ShellCommand command, @Nullable ShellCommand next) {
      String name = command.name();
      boolean prints = name.equals("echo") || name.equals("printf") || name.equals("cat");
      onlyPrints &=
          command.output() == Output.CAPTURED || (prints && command.output() == Output.STANDARD);
      boolean conditional = command.isNested() || command.after().length() == 2;
      if (!heard || (conditional && (looksAtSource || isRuledOut(previous, command)))) {
        exact = false;
        return;
      }
      boolean certain = !conditional || !(hasAlternatives || command.after().equals("||"));
      exact &= certain && !command.after().equals("|");
      if (prints && command.output() == Output.STANDARD && !command.after().equals("|")) {
        if (name.equals("cat")) {
          cat(command, certain, next == null && code.script == null);
        } else if (certain) {
          append(name.equals("echo") ? echo(command) : printf(command));
        }
      }
      if (reachesModel) {
        for (Path file : carriers.passedOnBy(previous, command, next)) {
          exact = false;
          addFile(file, certain);
        }
      }
    }

    /** Takes note of a command that leads into no script, and so may print anything. */
    void passOver(ShellCommand command) {
      exact &=
          command.output() != Output.STANDARD
              || command.words().isEmpty()
              || FOLLOWED.contains(command.name());
    }

    /** Whether a file test just before the command keeps it from running. */
    private boolean isRuledOut(@Nullable ShellCommand test, ShellCommand command) {
      if (test == null || !(test.hasArgument("-f") || test.hasArgument("-e"))) {
        return false;
      }
      boolean negated = test.hasArgument("!");
      List<ShellWord> words = test.words();
      int operand = negated ? 3 : 2;
      boolean isSimple =
          List.of("[", "[[", "test").contains(test.name())
              && words.size() > operand
              && words.size() <= operand + 2;
      List<Path> paths = isSimple ? state.paths(words.get(operand)) : List.of();
      return paths.size() == 1
          && (workspace.exists(paths.get(0)) != negated) == command.after().equals("||");
    }

    private void cat(ShellCommand command, boolean certain, boolean isLast) {
      ShellWord document = command.hereDocument();
      List<ShellWord> operands = FileCarriers.operandsOf(command);
      if (document != null && certain) {
        append(valueOf(document));
      }
      exact &= document != null || !operands.isEmpty();
      for (ShellWord operand : operands) {
        List<Path> paths = state.paths(operand);
        exact &= !paths.isEmpty();
        for (Path path : paths) {
          if (isLast && certain && !workspace.exists(path)) {
            missingAtEnd = path;
          }
          addFile(path, certain);
        }
      }
    }

    private String echo(ShellCommand command) {
      List<String> values = new ArrayList<>();
      for (ShellWord word : command.arguments()) {
        if (!values.isEmpty() || !List.of("-n", "-e").contains(word.head())) {
          values.add(valueOf(word));
        }
      }
      return String.join(" ", values) + (command.hasArgument("-n") ? "" : "\n");
    }

    private String printf(ShellCommand command) {
      Iterator<ShellWord> words = command.arguments().iterator();
      if (!words.hasNext() || command.hasArgument("-v")) {
        return "";
      }
      String[] stretches =
          valueOf(words.next()).replace("\\n", "\n").replace("\\t", "\t").split("%s", -1);
      var printed = new StringBuilder();
      do {
        printed.append(stretches[0]);
        for (int i = 1; i < stretches.length; i++) {
          printed.append(words.hasNext() ? valueOf(words.next()) : "").append(stretches[i]);
        }
      } while (words.hasNext() && stretches.length > 1 && printed.length() < MAX_LENGTH);
      exact &= !words.hasNext();
      return printed.toString();
    }

    /** Expansions are left out: they may be long, or secret. */
    private String valueOf(ShellWord word) {
      var value = new StringBuilder();
      for (ShellWord.Part part : word.parts()) {
        if (part.kind() == ShellWord.Kind.LITERAL) {
          value.append(part.text());
        } else {
          exact = false;
        }
      }
      return value.toString();
    }
  }

  private void addFile(Path path, boolean certain) {
    Path real = workspace.realPath(path);
    Source source = real != null && workspace.isFile(real) ? workspace.read(real) : null;
    if (source == null) {
      exact = false;
    } else if (files.add(source.path()) && certain) {
      append(source.text());
    }
  }

  private void append(String more) {
    if (text.length() < MAX_LENGTH) {
      text.append(more);
    }
  }
}
