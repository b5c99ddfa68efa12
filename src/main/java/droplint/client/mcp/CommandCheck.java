package droplint.client.mcp;

import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.mcp.MissingCommand.Reason;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Finds out whether the command and script of one entry can be started. No shell is involved. */
final class CommandCheck {
  private static final String SHELL_SYNTAX = "\"'\\|&;<>()$`*?~#";

  private final Launch launch;
  private final Workspace workspace;
  private final McpServer server;
  private final Expansion expansion;
  private final Interpreters interpreters;

  CommandCheck(Launch launch, Settings settings, McpServer server) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.server = server;
    this.expansion = new Expansion(launch, settings, server);
    this.interpreters = new Interpreters(launch.data());
  }

  /** One fault for the command and one for the script, at most. */
  List<MissingCommand> run() {
    List<MissingCommand> faults = new ArrayList<>();
    List<Node.Text> words = server.commandLine();
    if (!words.isEmpty()) {
      int script = interpreters.scriptIndex(Interpreters.valuesOf(words));
      for (int index : script < 0 ? List.of(0) : List.of(0, script)) {
        MissingCommand fault = check(words.get(index), index == 0);
        if (fault != null) {
          faults.add(fault);
        }
      }
    }
    return faults;
  }

  private @Nullable MissingCommand check(Node.Text word, boolean isCommand) {
    if (word.value().length() > Expansion.LONGEST_PATH) {
      return null;
    }
    String text = expansion.apply(word.value());
    Path file = workspace.resolve(launch.folder(), text);
    boolean isPath = !isCommand || text.contains("/");
    if (isCommand && holdsArguments(text, file)) {
      return new MissingCommand(
          server, Reason.HOLDS_ARGUMENTS, word, null, cure(word.value()), origins(word, null));
    }
    if (word.value().startsWith("~")) {
      return fault(Reason.TILDE, word, null);
    }
    if (file == null || !isPath || !Placeholder.in(text).isEmpty() || isForWindows(text)) {
      return null;
    }
    Path pluginRoot = server.pluginRoot();
    if (pluginRoot != null && word.value().contains(Expansion.PROJECT_DIR)) {
      return null;
    }
    boolean relative = !isAbsolute(text);
    if (pluginRoot != null && server.scope() == Scope.PLUGIN && relative) {
      // A plugin that is a whole repository may mean the entry for those who work on it.
      Path own = workspace.resolve(pluginRoot, text);
      return own != null && workspace.isFile(own) && !pluginRoot.equals(launch.repository().root())
          ? fault(Reason.IN_PLUGIN, word, own)
          : null;
    }
    if (exists(file, isCommand)) {
      return !isCommand || (workspace.isFile(file) && workspace.isExecutable(file))
          ? null
          : fault(workspace.isFile(file) ? Reason.NOT_EXECUTABLE : Reason.ABSENT, word, file);
    }
    return absence(word, text, file, isCommand);
  }

  private @Nullable MissingCommand absence(
      Node.Text word, String text, Path file, boolean isCommand) {
    Repository repository = launch.repository();
    if (!repository.contains(file)) {
      // What is installed elsewhere differs by machine, but a space may hide an argument.
      return isCommand && text.contains(" ") ? fault(Reason.ABSENT, word, file) : null;
    }
    Path beside = workspace.resolve(PathText.folderOf(server.span().path()), text);
    if (beside != null && exists(beside, isCommand)) {
      return fault(Reason.BESIDE_CONFIG, word, file);
    }
    boolean unbuilt = workspace.isEnvironmentForeign() && repository.isIgnored(file);
    return fault(unbuilt ? Reason.NOT_BUILT : Reason.ABSENT, word, file);
  }

  /** Tells {@code node server.js} from a path with a space in it. */
  private boolean holdsArguments(String command, @Nullable Path file) {
    List<String> words = split(command);
    if (words.size() < 2 || (file != null && workspace.isFile(file))) {
      return words.size() == 1 && !words.get(0).equals(command);
    }
    String first = words.get(0);
    if (command.contains(" -") || !(first.contains("/") || first.contains("\\"))) {
      return true;
    }
    Path program = workspace.resolve(launch.folder(), first);
    return program != null && workspace.isFile(program);
  }

  /** The words of a command, if a shell would do nothing but split it, and they then work. */
  private List<String> cure(String command) {
    for (int at = 0; at < command.length(); at++) {
      if (SHELL_SYNTAX.indexOf(command.charAt(at)) >= 0) {
        return List.of();
      }
    }
    List<String> words = split(command);
    if (words.get(0).contains("=")) {
      return List.of();
    }
    List<String> line = new ArrayList<>(Interpreters.valuesOf(server.commandLine()));
    line.remove(0);
    line.addAll(0, words);
    int script = interpreters.scriptIndex(line);
    Span place = server.span();
    boolean works =
        check(new Node.Text(line.get(0), place), true) == null
            && (script < 0 || check(new Node.Text(line.get(script), place), false) == null);
    return works ? words : List.of();
  }

  private boolean exists(Path file, boolean isCommand) {
    if (!isCommand) {
      for (String extension : launch.data().names("mcp.impliedExtensions")) {
        if (workspace.isFile(file.resolveSibling(PathText.name(file) + extension))) {
          return true;
        }
      }
    }
    return workspace.exists(file);
  }

  private boolean isAbsolute(String path) {
    return launch.folder().getFileSystem().getPath(path).isAbsolute();
  }

  /** A path in Windows' spelling cannot be judged on another system. */
  private boolean isForWindows(String path) {
    return !launch.folder().getFileSystem().getSeparator().equals("\\")
        && (path.contains("\\") || path.startsWith(":/", 1));
  }

  private MissingCommand fault(Reason reason, Node.Text word, @Nullable Path file) {
    return new MissingCommand(server, reason, word, file, List.of(), origins(word, file));
  }

  private List<Origin> origins(Node.Text word, @Nullable Path file) {
    List<Origin> origins = new ArrayList<>();
    for (Variable variable : expansion.variablesIn(word.value())) {
      origins.add(variable.origin());
    }
    if (file != null && !launch.repository().contains(file)) {
      origins.add(Origin.of(Span.of(file)));
    }
    return origins;
  }

  private static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    for (var tokens = new StringTokenizer(command); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }
}
