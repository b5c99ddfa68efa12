package droplint.client.hooks;

import droplint.client.Launch;
import droplint.client.hookschema.HookEntry;
import droplint.syntax.Node;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Follows hook commands into the scripts that they run, without running anything. */
final class ProgramReader {
  /** Larger files are bundles or binaries, in which nothing telling can be seen. */
  private static final int MAX_SCRIPT_BYTES = 1 << 20;

  /** Linux starts no program with a longer argument. */
  private static final int MAX_COMMAND_LENGTH = 128 << 10;

  private static final int MAX_CALL_DEPTH = 3;
  private static final int MAX_CHARACTERS = 32 << 20;
  private static final List<String> FILE_TESTS = List.of("-e", "-f", "-x", "-r", "-s", "-d", "-v");

  private final Launch launch;
  private final Workspace workspace;
  private final Map<Path, Code> scripts = new HashMap<>();
  private final boolean knowsProject;
  private long charactersRead;

  ProgramReader(Launch launch, boolean knowsProject) {
    this.launch = launch;
    this.knowsProject = knowsProject;
    this.workspace = launch.workspace();
  }

  /** The text of a script, or null if there is none to look at. */
  static @Nullable Source scriptAt(Workspace workspace, Path path) {
    return workspace.isFile(path) && workspace.size(path) <= MAX_SCRIPT_BYTES
        ? workspace.read(path)
        : null;
  }

  /** The program that a script's first line names; empty if it names none. */
  static String shebangOf(Source script) {
    if (!script.text().startsWith("#!")) {
      return "";
    }
    var words = new StringTokenizer(script.text().substring(2, script.endOfLine(1)));
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      String name = word.substring(word.lastIndexOf('/') + 1);
      if (!name.equals("env") && !word.startsWith("-")) {
        return name;
      }
    }
    return "";
  }

  Program read(HookEntry entry, Site site) {
    boolean reachesModel = launch.data().names("hooks.contextEvents").contains(entry.event());
    var program = new Program(new Printout(workspace, reachesModel));
    Node.Text command = entry.command();
    if (command == null) {
      return program;
    }
    if (command.value().length() > MAX_COMMAND_LENGTH) {
      workspace.giveUp(site.path(), "a hook's command is longer than droplint's limit of 128 KiB");
      return program;
    }
    Node arguments = entry.node().get("args");
    Code code =
        arguments != null
            ? Code.ofArguments(command, arguments.items())
            : Code.ofCommand(command, !"powershell".equals(entry.node().textAt("shell")));
    var state = new ShellState(launch, site, knowsProject);
    new Walk(program, site).follow(code, arguments == null, state, true, 0);
    return program;
  }

  private final class Walk {
    private final Program program;
    private final Site site;

    Walk(Program program, Site site) {
      this.program = program;
      this.site = site;
    }

    void follow(Code code, boolean underSh, ShellState state, boolean heard, int depth) {
      charactersRead += code.text.length();
      if (charactersRead > MAX_CHARACTERS || (code.shell != null && code.shell.tooDeep())) {
        workspace.giveUp(
            site.path(),
            "its hooks are past droplint's limits of 32 MiB of shell code and 64 levels of nesting");
        return;
      }
      program.pieces.add(new Program.Piece(code, underSh));
      Printout.Reader output = program.printout.reader(code, state, heard);
      List<ShellCommand> commands = code.commands();
      // A subshell's `cd` is not undone here, so a path after it may be sought in the wrong folder.
      boolean tested = code.text.contains("(cd ");
      for (int i = 0; i < commands.size(); i++) {
        ShellCommand command = commands.get(i);
        ShellCommand previous = i > 0 ? commands.get(i - 1) : null;
        ShellCommand next = i + 1 < commands.size() ? commands.get(i + 1) : null;
        if (command.output() != ShellCommand.Output.CAPTURED) {
          state.apply(command, previous);
        }
        output.read(previous, command, next);
        tested |= isFileTest(command);
        Invocation invocation = Invocation.of(command, launch.data());
        if (invocation == null || depth == MAX_CALL_DEPTH) {
          output.passOver(command);
          continue;
        }
        boolean passesOn = heard && command.output() == ShellCommand.Output.STANDARD;
        if (invocation.inline()) {
          boolean posix = Invocation.isPosixShell(invocation.interpreter());
          ShellState inner = state.inProgram(invocation.rest());
          follow(code.within(invocation.word()), posix, inner, passesOn, depth + 1);
        } else {
          boolean optional =
              tested
                  || command.after().equals("||")
                  || isFallback(next)
                  || isPrepared(code, invocation);
          Program.Call call = call(code, invocation, state, optional);
          if (code.script == null && isScript(invocation, underSh)) {
            program.calls.add(call);
          }
          if (!enter(call.path(), invocation.interpreter(), underSh, state, passesOn, depth + 1)) {
            output.passOver(command);
          }
          ShellWord target = invocation.target(launch.data());
          for (Path path : target == null ? List.<Path>of() : state.paths(target)) {
            enter(path, invocation.interpreter(), false, state, false, depth + 1);
          }
        }
      }
    }

    /** Follows a script, and tells whether there was one to follow. */
    private boolean enter(
        @Nullable Path path,
        String startedBy,
        boolean callerUnderSh,
        ShellState state,
        boolean heard,
        int depth) {
      Source script = path != null && isOurs(path) ? scriptAt(workspace, path) : null;
      if (script == null || script.text().indexOf('\0') >= 0) {
        return false;
      }
      String interpreter = startedBy.isEmpty() ? shebangOf(script) : startedBy;
      // Without a shebang, the calling shell reads the script itself.
      boolean inCaller = interpreter.isEmpty() || Invocation.isSourcing(interpreter);
      Code code = scripts.get(script.path());
      if (code == null) {
        boolean isShell = inCaller || launch.data().names("hooks.shells").contains(interpreter);
        code = Code.ofScript(script, isShell);
        scripts.put(script.path(), code);
      }
      boolean underSh = inCaller ? callerUnderSh : Invocation.isPosixShell(interpreter);
      follow(code, underSh, state.inScript(script.path()), heard, depth);
      return true;
    }

    /** The system's own programs are none of the author's business. */
    private boolean isOurs(Path path) {
      return launch.repository().contains(path)
          || path.startsWith(workspace.home())
          || (site.root() != null && path.startsWith(site.root()));
    }
  }

  private static Program.Call call(
      Code code, Invocation invocation, ShellState state, boolean optional) {
    List<String> values = state.expand(invocation.word());
    String written = values.size() == 1 ? values.get(0) : "";
    boolean isAddress = ShellState.isRelative(written) && written.contains(":");
    if (written.isEmpty()
        || isAddress
        || (invocation.interpreter().isEmpty() && !written.contains("/"))) {
      return new Program.Call(code, invocation, "", null, false, optional);
    }
    boolean relative = state.followsSession() && ShellState.isRelative(written);
    return new Program.Call(code, invocation, written, state.resolve(written), relative, optional);
  }

  /** An earlier command that names the script may write it, or make it executable. */
  private static boolean isPrepared(Code code, Invocation invocation) {
    ShellWord word = invocation.word();
    String name = word.fileName();
    return code.script == null
        && !name.isEmpty()
        && code.text.lastIndexOf(name, word.start() - name.length()) >= 0;
  }

  /**
   * A sourced {@code .env} is data, and {@code sh} fails at {@code source} before it seeks a file.
   */
  private boolean isScript(Invocation invocation, boolean underSh) {
    String interpreter = invocation.interpreter();
    return !Invocation.isSourcing(interpreter)
        || (Invocation.hasScriptExtension(invocation.word(), launch.data())
            && !(underSh && interpreter.equals("source")));
  }

  private boolean isFallback(@Nullable ShellCommand command) {
    return command != null
        && command.after().equals("||")
        && Invocation.of(command, launch.data()) != null;
  }

  private static boolean isFileTest(ShellCommand command) {
    if (List.of("[", "[[", "test", "command", "!").contains(command.name())) {
      for (String flag : FILE_TESTS) {
        if (command.hasArgument(flag)) {
          return true;
        }
      }
    }
    return false;
  }
}
