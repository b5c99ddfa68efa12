package droplint.client.hooks;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.hooks.FragilePath.Reason;
import droplint.client.settings.Settings;
import droplint.syntax.ShellCommand;
import droplint.syntax.ShellWord;
import droplint.syntax.Span;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds paths that break after a {@code cd}, or in a folder with a space in its name. */
final class PathCheck {
  private static final String PINS_FOLDER = "CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR";
  private static final int MAX_PLACES = 50;

  private PathCheck() {}

  static @Nullable FragilePath relative(Launch launch, Settings settings, Hook hook) {
    Workspace workspace = launch.workspace();
    Path plugin = hook.site.scope() == Scope.PLUGIN ? hook.site.root() : null;
    for (Program.Call call : hook.program.calls) {
      Path path = plugin == null ? call.path() : workspace.resolve(plugin, call.written());
      if (!call.relative()
          || path == null
          || !workspace.isFile(path)
          || ScriptCheck.isBuilt(launch, path)) {
        continue;
      }
      if (plugin != null) {
        return call.optional()
            ? null
            : fragile(call, Reason.RELATIVE_TO_PLUGIN, ShellState.PLUGIN_ROOT, true);
      }
      return settings.switchedOn(PINS_FOLDER) != null
          ? null
          : fragile(
              call,
              Reason.RELATIVE,
              ShellState.PROJECT_DIR,
              !hook.isOn(launch.data(), "startupEvents"));
    }
    return null;
  }

  private static FragilePath fragile(
      Program.Call call, Reason reason, String variable, boolean likely) {
    Code code = call.code();
    ShellWord word = call.invocation().word();
    String spelt = code.text.substring(word.start(), word.end());
    boolean isLone = code.commands().size() == 1 && spelt.equals(call.written());
    Span place = code.spanOf(word.start(), word.start() + (spelt.startsWith("./") ? 2 : 0));
    return new FragilePath(
        code.spanOf(word), reason, variable, likely, isLone ? code.command : null, List.of(place));
  }

  static @Nullable FragilePath unquoted(Launch launch, Hook hook) {
    Code code = hook.program.pieces.isEmpty() ? null : hook.program.pieces.get(0).code();
    if (code == null || code.command == null) {
      return null;
    }
    List<Span> places = new ArrayList<>();
    String variable = "";
    for (ShellCommand command : code.commands()) {
      boolean splits =
          !List.of("[[", "echo").contains(command.name())
              && ShellState.assignmentsOf(command).isEmpty();
      for (ShellWord word : splits ? command.words() : List.<ShellWord>of()) {
        for (ShellWord.Part part : word.parts()) {
          if (isBarePlaceholder(part, hook) && places.size() < MAX_PLACES) {
            variable = places.isEmpty() ? part.text() : variable;
            places.add(code.spanOf(part.start(), part.end()));
          }
        }
      }
    }
    if (places.isEmpty()) {
      return null;
    }
    Path project = hook.site.scope() == Scope.PLUGIN ? null : launch.folder();
    Path folder = variable.equals(ShellState.PROJECT_DIR) ? project : hook.site.root();
    boolean splitsHere = folder != null && folder.toString().replace('\t', ' ').contains(" ");
    return new FragilePath(
        places.get(0), Reason.UNQUOTED, variable, splitsHere, code.command, places);
  }

  private static boolean isBarePlaceholder(ShellWord.Part part, Hook hook) {
    return part.kind() == ShellWord.Kind.VARIABLE
        && !part.quoted()
        && (part.text().equals(ShellState.PROJECT_DIR)
            || (part.text().equals(ShellState.PLUGIN_ROOT) && hook.site.root() != null));
  }
}
