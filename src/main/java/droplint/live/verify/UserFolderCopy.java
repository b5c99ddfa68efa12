package droplint.live.verify;

import droplint.client.Launch;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A stand-in for the user's Claude Code folder. It has what decides loading and no credential, and
 * whatever the client writes lands in it.
 */
final class UserFolderCopy {
  private final Launch launch;
  private final Workspace workspace;
  private final Path scratch;
  private final Path real;
  private final Path copy;
  private final PluginsCopy plugins;

  /** The copy's path ends in the whole real path, so patterns that start with stars match both. */
  UserFolderCopy(Launch launch, Path scratch) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.scratch = scratch;
    this.real = launch.userFolder();
    this.copy = scratch.resolve(real.toString().substring(1));
    this.plugins = new PluginsCopy(launch, real.resolve("plugins"), copy.resolve("plugins"));
  }

  Path path() {
    return copy;
  }

  /** The user's file that a path in the copy stands for; any other path as it is. */
  Path original(Path path) {
    return path.startsWith(copy) ? real.resolve(copy.relativize(path)) : path;
  }

  /** The user's settings as written, or null. */
  @Nullable Node settings() {
    return JsonFiles.read(launch, real.resolve("settings.json"));
  }

  /** For each absolute {@code claudeMdExcludes} pattern, one that means the same in the copy. */
  List<String> excludes(Node settings) {
    List<String> patterns = new ArrayList<>();
    for (Node pattern : settings.itemsAt("claudeMdExcludes")) {
      if (pattern instanceof Node.Text text && text.value().startsWith("/")) {
        patterns.add(scratch + text.value());
      }
    }
    return patterns;
  }

  void fill(Allowance allowance) throws IOException, Refusal {
    Files.createDirectories(copy.resolve("skills"));
    for (String name : launch.data().names("verify.userEntries")) {
      link(real.resolve(name));
    }
    for (Path skill : workspace.list(real.resolve("skills"))) {
      // The client manages this one for a signed-in account, and may clear it.
      if (!PathText.name(skill).equalsIgnoreCase("synced")) {
        link(skill);
      }
    }
    writeSettings();
    writeState(allowance);
    plugins.fill();
  }

  private void link(Path target) throws IOException {
    if (workspace.exists(target)) {
      Files.createSymbolicLink(inCopy(target), target);
    }
  }

  /** Values are blanked only where they are sound, so a file that the client rejects stays so. */
  private void writeSettings() throws IOException {
    if (!(settings() instanceof Node.Mapping settings)) {
      return;
    }
    Map<String, @Nullable Object> kept = new LinkedHashMap<>();
    for (Node.Entry entry : settings.entries()) {
      Node value = entry.value();
      if (entry.key().equals("env") && value instanceof Node.Mapping) {
        kept.put("env", select(value, name -> Variables.isPassed(launch.data(), name)));
      } else if (value instanceof Node.Text
          && launch.data().names("verify.helperKeys").contains(entry.key())) {
        kept.put(entry.key(), "");
      } else {
        kept.put(
            entry.key(), entry.key().endsWith("Marketplaces") ? plugins.relocate(value) : value);
      }
    }
    byte[] bytes = settings.span().source().encode(JsonWriter.compact(kept));
    Files.write(copy.resolve("settings.json"), bytes);
  }

  private void writeState(Allowance allowance) throws IOException {
    Node state = launch.userState();
    if (state == null) {
      return;
    }
    Set<String> keys = new HashSet<>(launch.data().names("verify.stateKeys"));
    if (allowance.mcpServers()) {
      keys.addAll(launch.data().names("verify.serverStateKeys"));
    }
    Map<String, Object> kept = select(state, keys::contains);
    Map<String, Object> projects = new LinkedHashMap<>();
    for (Node.Entry project : JsonFiles.entriesOf(state.get("projects"))) {
      projects.put(project.key(), select(project.value(), keys::contains));
    }
    kept.put("projects", projects);
    Files.writeString(copy.resolve(".claude.json"), JsonWriter.compact(kept));
  }

  private Path inCopy(Path path) {
    return copy.resolve(real.relativize(path));
  }

  private static Map<String, Object> select(Node mapping, Predicate<String> isKept) {
    Map<String, Object> kept = new LinkedHashMap<>();
    for (Node.Entry entry : mapping.entries()) {
      if (isKept.test(entry.key())) {
        kept.put(entry.key(), entry.value());
      }
    }
    return kept;
  }
}
