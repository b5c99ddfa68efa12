package droplint.client.hooks;

import droplint.client.Launch;
import droplint.syntax.Shell;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of a shell's variables and folder at one point of a program. */
final class ShellState {
  static final String PROJECT_DIR = "CLAUDE_PROJECT_DIR";
  static final String PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

  private static final List<String> DECLARERS = List.of("export", "local", "readonly", "declare");
  private static final int MAX_VALUES = 256;
  private static final int MAX_VALUE_LENGTH = 4096;
  private static final int MAX_SUBSTITUTION_LENGTH = 200;

  private final Launch launch;
  private final boolean knowsProject;

  /** A loop's variable has several values. */
  private final Map<String, List<String>> variables = new HashMap<>();

  private @Nullable Path folder;
  private boolean followsSession = true;

  ShellState(Launch launch, Site site, boolean knowsProject) {
    this.launch = launch;
    this.knowsProject = knowsProject;
    variables.put("PWD", List.of("."));
    if (knowsProject) {
      folder = launch.folder();
      set(PROJECT_DIR, launch.folder());
      set("HOME", launch.workspace().home());
    }
    if (site.root() != null) {
      set(PLUGIN_ROOT, site.root());
    }
  }

  private ShellState(ShellState caller) {
    this.launch = caller.launch;
    this.knowsProject = caller.knowsProject;
    this.folder = caller.folder;
    this.followsSession = caller.followsSession;
    for (String name : List.of("PWD", "HOME", PROJECT_DIR, PLUGIN_ROOT)) {
      variables.put(name, caller.variables.getOrDefault(name, List.of()));
    }
  }

  /** The state in which a script that is called from here starts. */
  ShellState inScript(Path script) {
    var state = new ShellState(this);
    state.set("0", script);
    state.set("BASH_SOURCE", script);
    return state;
  }

  /** The state of {@code sh -c PROGRAM}, whose further words become {@code $0}, {@code $1}. */
  ShellState inProgram(List<ShellWord> arguments) {
    var state = new ShellState(this);
    for (int i = 0; i < Math.min(arguments.size(), 10); i++) {
      state.variables.put(Integer.toString(i), expand(arguments.get(i)));
    }
    return state;
  }

  /** The words of a command that set a variable for what follows. */
  static List<ShellWord> assignmentsOf(ShellCommand command) {
    if (command.words().isEmpty()) {
      return command.assignments();
    }
    return DECLARERS.contains(command.name()) ? command.arguments() : List.of();
  }

  /** Whether relative paths start wherever the session last went with {@code cd}. */
  boolean followsSession() {
    return followsSession;
  }

  /** Follows one command; {@code previous} may feed it through a pipe. */
  void apply(ShellCommand command, @Nullable ShellCommand previous) {
    for (ShellWord word : assignmentsOf(command)) {
      String name = word.assignedName();
      boolean isFallback = command.isNested() || command.after().equals("||");
      if (name != null && !(isFallback && variables.containsKey(name))) {
        variables.put(name, expand(word.assignedValue()));
      }
    }
    List<ShellWord> arguments = command.arguments();
    if (arguments.isEmpty()) {
      return;
    }
    ShellWord last = arguments.get(arguments.size() - 1);
    if (command.name().equals("cd") || command.name().equals("pushd")) {
      List<String> target = expand(last);
      followsSession &= target.size() == 1 && isRelative(target.get(0));
      Path next = target.size() == 1 ? resolve(target.get(0)) : null;
      folder = next != null && launch.workspace().isFolder(next) ? next : null;
    } else if (command.name().equals("for") && arguments.size() > 2) {
      List<String> values = new ArrayList<>();
      for (int i = 2; i < arguments.size() && values.size() < MAX_VALUES; i++) {
        values.addAll(expand(arguments.get(i)));
      }
      variables.put(arguments.get(0).head(), values);
    } else if (command.name().equals("read")) {
      List<String> values = new ArrayList<>();
      for (Path file : previous == null ? List.<Path>of() : found(previous)) {
        values.add(PathText.slashed(file));
      }
      variables.put(last.head(), values);
    }
  }

  /** The values that a word can have; none if they are not known. */
  List<String> expand(ShellWord word) {
    String literal = word.literal();
    if (literal != null) {
      return List.of(literal);
    }
    List<String> values = List.of("");
    for (ShellWord.Part part : word.parts()) {
      List<String> longer = new ArrayList<>();
      List<String> tails = expand(part);
      for (String head : values) {
        for (int i = 0; i < tails.size() && longer.size() < MAX_VALUES; i++) {
          if (head.length() + tails.get(i).length() > MAX_VALUE_LENGTH) {
            return List.of();
          }
          longer.add(head + tails.get(i));
        }
      }
      if (longer.isEmpty()) {
        return longer;
      }
      values = longer;
    }
    List<String> expanded = new ArrayList<>();
    for (int i = 0; i < values.size() && expanded.size() < MAX_VALUES; i++) {
      expanded.addAll(StarPattern.expand(values.get(i), this, launch));
    }
    return expanded;
  }

  List<Path> paths(ShellWord word) {
    List<Path> paths = new ArrayList<>();
    for (String value : expand(word)) {
      Path path = resolve(value);
      if (path != null) {
        paths.add(path);
      }
    }
    return paths;
  }

  @Nullable Path resolve(String written) {
    Path base = isRelative(written) ? folder : launch.folder();
    return base == null ? null : launch.workspace().resolve(base, written);
  }

  static boolean isRelative(String written) {
    return !written.startsWith("/") && !written.startsWith(":", 1);
  }

  /** What a command of the form {@code find FOLDER -name NAME} lists; nothing for any other. */
  List<Path> found(ShellCommand command) {
    List<Path> found = new ArrayList<>();
    List<ShellWord> words = command.words();
    boolean isFind = command.name().equals("find") && knowsProject;
    if (!isFind || command.hasArgument("-mindepth") || command.hasArgument("-maxdepth")) {
      return found;
    }
    for (int i = 2; i + 1 < words.size(); i++) {
      String name = words.get(i + 1).literal();
      if ("-name".equals(words.get(i).literal()) && name != null) {
        List<Path> tops = paths(words.get(1));
        for (Path file : tops.isEmpty() ? List.<Path>of() : launch.find(name)) {
          if (file.startsWith(tops.get(0)) && launch.workspace().isFile(file)) {
            found.add(file);
          }
        }
        break;
      }
    }
    return found;
  }

  private List<String> expand(ShellWord.Part part) {
    String modifier = part.modifier();
    boolean keepsValue =
        modifier.isEmpty()
            || modifier.startsWith(":-")
            || modifier.startsWith(":?")
            || modifier.equals("[0]");
    return switch (part.kind()) {
      case LITERAL -> List.of(part.text());
      case HOME -> variables.getOrDefault("HOME", List.of());
      case VARIABLE -> keepsValue ? variables.getOrDefault(part.text(), List.of()) : List.of();
      case SUBSTITUTION -> substitute(part.text().strip());
      case STAR -> List.of(StarPattern.STAR);
      case OPAQUE -> List.of();
    };
  }

  /** Works out the usual ways to find the repository's root or a script's own folder. */
  private List<String> substitute(String program) {
    if (program.startsWith("git rev-parse --show-toplevel") && knowsProject) {
      return List.of(PathText.slashed(launch.repository().root()));
    }
    if (program.equals("pwd")) {
      return List.of(".");
    }
    boolean climbs = program.startsWith("dirname ");
    boolean visits = program.startsWith("cd ") && program.endsWith("pwd");
    if (program.length() > MAX_SUBSTITUTION_LENGTH || !(climbs || visits)) {
      return List.of();
    }
    for (ShellCommand command : Shell.parse(program).commands()) {
      List<ShellWord> words = command.words();
      if (command.output() != ShellCommand.Output.CAPTURED && words.size() > 1) {
        List<Path> paths = paths(words.get(words.size() - 1));
        return paths.size() == 1
            ? List.of(PathText.slashed(climbs ? PathText.folderOf(paths.get(0)) : paths.get(0)))
            : List.of();
      }
    }
    return List.of();
  }

  private void set(String name, Path value) {
    variables.put(name, List.of(PathText.slashed(value)));
  }
}
