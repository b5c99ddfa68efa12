package droplint.client.hooks;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.hooks.BrokenScript.Reason;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Whether the scripts that a hook names can start. */
final class ScriptCheck {
  private final Launch launch;
  private final Workspace workspace;
  private final Hook hook;
  private final Program.Call call;
  private final String interpreter;
  private final boolean hasShell;

  private ScriptCheck(Launch launch, Hook hook, Program.Call call) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.hook = hook;
    this.call = call;
    this.interpreter = call.invocation().interpreter();
    this.hasShell = hook.entry.node().get("args") == null || call.code() != firstCode(hook);
  }

  /** The first script that cannot, or null. */
  static @Nullable BrokenScript run(Launch launch, Hook hook) {
    Node.Text command = hook.entry.command();
    // With `args`, all of `npm run lint` is sought as one program's name. A path may hold a space.
    if (command != null
        && hook.entry.node().get("args") != null
        && command.value().matches("(?s)[\\w.-]++ .*")) {
      return new BrokenScript(
          hook.entry.span(),
          Reason.NEEDS_SHELL,
          hook.site.path(),
          null,
          null,
          refusesAll(launch, hook, false));
    }
    for (Program.Call call : hook.program.calls) {
      BrokenScript broken = call.optional() ? null : new ScriptCheck(launch, hook, call).check();
      if (broken != null) {
        return broken;
      }
    }
    return null;
  }

  /** Whether a path leads through a folder that a build or an install fills. */
  static boolean isBuilt(Launch launch, Path path) {
    Path root = launch.repository().root();
    for (Path name : path.startsWith(root) ? root.relativize(path) : path) {
      if (launch.data().names("hooks.buildFolders").contains(name.toString())) {
        return true;
      }
    }
    return false;
  }

  private static Code firstCode(Hook hook) {
    return hook.program.pieces.get(0).code();
  }

  private @Nullable BrokenScript check() {
    Path path = call.path();
    boolean exists = path != null && workspace.exists(path);
    if (!exists && isUnexpanded()) {
      return broken(hasShell ? Reason.NOT_EXPANDED : Reason.NEEDS_SHELL, hook.site.path(), null);
    }
    if (path == null || !isVisible(path) || isBuilt(launch, path)) {
      return null;
    }
    if (!exists) {
      return missing(path);
    }
    if (!workspace.isFile(path)) {
      return null;
    }
    Source source = ProgramReader.scriptAt(workspace, path);
    Reason flaw = source == null ? null : flawOf(source);
    if (interpreter.isEmpty() && !workspace.isExecutable(path)) {
      return new BrokenScript(
          span(),
          Reason.NOT_EXECUTABLE,
          path,
          flaw == Reason.CARRIAGE_RETURNS ? source : null,
          null,
          refusesAll(launch, hook, false));
    }
    return flaw == null ? null : broken(flaw, path, source);
  }

  private boolean isUnexpanded() {
    String written = call.written();
    return written.startsWith("~/")
        || written.startsWith("$")
        || (!hasShell && (written.startsWith("\"") || written.startsWith("'")));
  }

  private boolean isVisible(Path path) {
    Path root = hook.site.root();
    boolean inRoot = root != null && path.startsWith(root);
    if (hook.site.scope() == Scope.PLUGIN) {
      // A plugin may well run a script that only some projects have.
      return inRoot && !call.relative();
    }
    return inRoot
        || launch.repository().contains(path)
        || (path.startsWith(workspace.home()) && !workspace.isEnvironmentForeign());
  }

  private @Nullable BrokenScript missing(Path path) {
    if (!hasShell && interpreter.isEmpty() && holdsArguments()) {
      return broken(Reason.NEEDS_SHELL, hook.site.path(), null);
    }
    boolean isElsewhere = workspace.linkTarget(path) != null && workspace.isProjectOnly();
    if (isElsewhere
        || (launch.repository().contains(path) && launch.repository().isIgnored(path))) {
      return null;
    }
    // These two exit with 2 when they find no script.
    boolean exitsWithTwo = interpreter.startsWith("python") || Invocation.isPosixShell(interpreter);
    return new BrokenScript(
        span(), Reason.MISSING, path, null, nearby(path), refusesAll(launch, hook, exitsWithTwo));
  }

  private boolean holdsArguments() {
    Node.Text command = hook.entry.command();
    return command != null && command.value().contains(" ");
  }

  /** The same name in other letter case, or in the folder of the skill. */
  private @Nullable Path nearby(Path path) {
    for (Path sibling : workspace.list(PathText.folderOf(path))) {
      if (!sibling.equals(path) && PathText.name(sibling).equalsIgnoreCase(PathText.name(path))) {
        return sibling;
      }
    }
    Path root = hook.site.root();
    Path inSkill = root != null && call.relative() ? workspace.resolve(root, call.written()) : null;
    return inSkill != null && workspace.isFile(inSkill) ? inSkill : null;
  }

  private @Nullable Reason flawOf(Source script) {
    boolean direct = interpreter.isEmpty();
    boolean inShell =
        Invocation.isSourcing(interpreter)
            || launch.data().names("hooks.shells").contains(interpreter);
    if (script.encoding().isUtf16()) {
      return direct || inShell ? Reason.UTF_16 : null;
    }
    if (!(direct || inShell) || script.text().indexOf('\0') >= 0) {
      return null;
    }
    String shebang = ProgramReader.shebangOf(script);
    if (script.lineEnd().equals("\r\n")) {
      return Reason.CARRIAGE_RETURNS;
    }
    if (direct && script.hasBom() && !shebang.isEmpty() && !Invocation.isPosixShell(shebang)) {
      return Reason.BYTE_ORDER_MARK;
    }
    return direct && !hasShell && shebang.isEmpty() ? Reason.NO_SHEBANG : null;
  }

  private BrokenScript broken(Reason reason, Path script, @Nullable Source source) {
    return new BrokenScript(span(), reason, script, source, null, refusesAll(launch, hook, false));
  }

  private static boolean refusesAll(Launch launch, Hook hook, boolean exitsWithTwo) {
    return GuardCheck.isGate(hook, launch.data())
        && !hook.entry.isAsync()
        && (exitsWithTwo || hook.failsClosed(launch.data()));
  }

  private Span span() {
    return call.code().spanOf(call.invocation().word());
  }
}
