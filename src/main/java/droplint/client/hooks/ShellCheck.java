package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.settings.Settings;
import droplint.syntax.Shell;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import droplint.syntax.Span;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds shell code that counts on what is not there: bash, or a variable. */
final class ShellCheck {
  private static final List<String> STDIN_READERS =
      List.of("read", "jq", "python", "python3", "node", "source", ".", "eval");

  /** Stands among the assigned names when {@code eval} could assign any. */
  private static final String ANY_NAME = "any name";

  private ShellCheck() {}

  static @Nullable Bashism bashism(Hook hook) {
    for (Program.Piece piece : hook.program.pieces) {
      Code code = piece.code();
      Shell.Token token = piece.underSh() && !switchesShell(code) ? firstBashism(code) : null;
      if (token != null) {
        Span span = code.spanOf(token.start(), token.start() + token.text().length());
        return code.script == null
            ? new Bashism(span, token.text(), null)
            : new Bashism(hook.entry.span(), token.text(), span);
      }
    }
    return null;
  }

  /** A script that asks which shell it is in has thought of the others. */
  private static boolean switchesShell(Code code) {
    return code.text.contains("BASH_VERSION") || code.text.contains("exec bash");
  }

  private static Shell.@Nullable Token firstBashism(Code code) {
    if (code.shell != null && !code.shell.bashisms().isEmpty()) {
      return code.shell.bashisms().get(0);
    }
    for (ShellCommand command : code.commands()) {
      if (command.name().equals("source")) {
        return new Shell.Token("source", command.words().get(0).start());
      }
      if (command.name().equals("set") && command.output() == ShellCommand.Output.STANDARD) {
        for (ShellWord word : command.arguments()) {
          if (word.head().equals("pipefail")) {
            return new Shell.Token("pipefail", word.start());
          }
        }
      }
    }
    return null;
  }

  static @Nullable UnsetVariable unsetVariable(ClientData data, Settings settings, Hook hook) {
    Set<String> assigned = null;
    for (Program.Piece piece : hook.program.pieces) {
      Code code = piece.code();
      if (code.shell == null || (code.script != null && readsStdin(code))) {
        continue;
      }
      for (ShellWord.Part use : code.shell.variables()) {
        String name = use.text();
        boolean isPluginRoot = name.equals(ShellState.PLUGIN_ROOT);
        // A script that serves a plugin too may look for the root and do without.
        boolean unset =
            isPluginRoot ? hook.site.isSettings() && code.script == null : isNeverSet(data, name);
        if (!unset || hasDefault(use) || settings.variable(name) != null) {
          continue;
        }
        assigned = assigned == null ? assignedIn(hook.program) : assigned;
        if (!assigned.contains(name) && !assigned.contains(ANY_NAME)) {
          Span span = code.spanOf(use.start(), use.end());
          return code.script == null
              ? new UnsetVariable(span, name, null)
              : new UnsetVariable(hook.entry.span(), name, span);
        }
      }
    }
    return null;
  }

  private static boolean isNeverSet(ClientData data, String name) {
    for (String pattern : data.names("hooks.neverSet")) {
      if (pattern.endsWith("*")
          ? name.regionMatches(0, pattern, 0, pattern.length() - 1)
          : name.equals(pattern)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasDefault(ShellWord.Part use) {
    String modifier = use.modifier().startsWith(":") ? use.modifier().substring(1) : use.modifier();
    return modifier.startsWith("+")
        || ((modifier.startsWith("-") || modifier.startsWith("="))
            && !modifier.substring(1).replace("\"", "").replace("'", "").isEmpty());
  }

  private static Set<String> assignedIn(Program program) {
    Set<String> names = new HashSet<>();
    for (Program.Piece piece : program.pieces) {
      names.addAll(withFallback(piece.code()));
      for (ShellCommand command : piece.code().commands()) {
        if (command.name().equals("eval")) {
          names.add(ANY_NAME);
        }
        boolean takesNames = List.of("read", "for", "printf").contains(command.name());
        for (List<ShellWord> words : List.of(command.assignments(), command.words())) {
          for (ShellWord word : words) {
            String name = word.assignedName();
            if (name != null && !onlyCopies(word.assignedValue(), name)) {
              names.add(name);
            } else if (takesNames) {
              names.add(word.head());
            }
          }
        }
      }
    }
    return names;
  }

  /** Names that only give a first guess, as X does in {@code A=$X/a; [ -f "$A" ] || A=b}. */
  private static Set<String> withFallback(Code code) {
    Set<String> names = new HashSet<>();
    Map<String, ShellWord> firstGuesses = new HashMap<>();
    for (ShellCommand command : code.commands()) {
      for (ShellWord word : ShellState.assignmentsOf(command)) {
        ShellWord guess = firstGuesses.put(String.valueOf(word.assignedName()), word);
        if (guess != null && (command.isNested() || !command.after().isEmpty())) {
          for (ShellWord.Part part : guess.parts()) {
            names.add(part.text());
          }
        }
      }
    }
    return names;
  }

  /** {@code X="${X:-}"} gives the variable nothing that it did not have. */
  private static boolean onlyCopies(ShellWord value, String name) {
    List<ShellWord.Part> parts = value.parts();
    return parts.size() == 2 && parts.get(1).text().equals(name) && !hasDefault(parts.get(1));
  }

  private static boolean readsStdin(Code code) {
    for (ShellCommand command : code.commands()) {
      boolean isFed =
          command.after().equals("|")
              || command.hereDocument() != null
              || command.inputFile() != null;
      boolean isBareCat =
          command.name().equals("cat") && FileCarriers.operandsOf(command).isEmpty();
      if (!isFed && (isBareCat || STDIN_READERS.contains(command.name()))) {
        return true;
      }
    }
    return code.text.contains("/dev/stdin");
  }
}
