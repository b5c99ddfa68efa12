package droplint.live.verify;

import droplint.client.Launch;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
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
  static final String MARKETPLACE_HELPER = "headersHelper";

  /** Plugins hold nothing in these that loads, and they can be huge. */
  private static final Set<String> BULK = Set.of(".git", "node_modules", ".venv");

  private final Launch launch;
  private final Workspace workspace;
  private final Path scratch;
  private final Path real;
  private final Path copy;

  /** The copy's path ends in the whole real path, so patterns that start with stars match both. */
  UserFolderCopy(Launch launch, Path scratch) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.scratch = scratch;
    this.real = launch.userFolder();
    this.copy = scratch.resolve(real.toString().substring(1));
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
    return parse(real.resolve("settings.json"));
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
    copyPlugins();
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
        kept.put(entry.key(), entry.key().endsWith("Marketplaces") ? relocate(value) : value);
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
    for (Node.Entry project : entriesOf(state.get("projects"))) {
      projects.put(project.key(), select(project.value(), keys::contains));
    }
    kept.put("projects", projects);
    Files.writeString(copy.resolve(".claude.json"), JsonWriter.compact(kept));
  }

  /** The client marks and prunes installed plugins at start, so links would not protect them. */
  private void copyPlugins() throws IOException, Refusal {
    Path plugins = real.resolve("plugins");
    checkNoCommandSource(plugins);
    Files.createDirectory(inCopy(plugins));
    for (Path entry : workspace.list(plugins)) {
      Node index = PathText.name(entry).endsWith(".json") ? parse(entry) : null;
      if (index != null) {
        Files.writeString(inCopy(entry), JsonWriter.compact(relocate(index)));
      } else if (workspace.isFolder(entry) && !PathText.name(entry).equals("data")) {
        copyTree(entry.toRealPath(), inCopy(entry));
      }
    }
  }

  /** The client runs the command of such a plugin again in every session. */
  private void checkNoCommandSource(Path plugins) throws Refusal {
    Node installed = parse(plugins.resolve("installed_plugins.json"));
    for (Node.Entry marketplace : entriesOf(parse(plugins.resolve("known_marketplaces.json")))) {
      for (Node plugin : catalogOf(marketplace.value())) {
        String id = plugin.textAt("name") + "@" + marketplace.key();
        if ("command".equals(plugin.textAt("source", "source"))
            && installed != null
            && installed.get("plugins", id) != null) {
          throw new Refusal(
              "the installed plugin `" + id + "` comes from a command that cannot be switched off");
        }
      }
    }
  }

  private List<Node> catalogOf(Node marketplace) {
    String written = marketplace.textAt("installLocation");
    Path place = written == null ? null : workspace.resolve(real, written);
    if (place == null) {
      return List.of();
    }
    Node catalog =
        parse(workspace.isFile(place) ? place : place.resolve(".claude-plugin/marketplace.json"));
    return catalog == null ? List.of() : catalog.itemsAt("plugins");
  }

  /** The value with paths among the plugins pointed at the copy, and no marketplace's helper. */
  private Object relocate(Node node) {
    if (node instanceof Node.Mapping) {
      Map<String, Object> moved = new LinkedHashMap<>();
      node.entries().forEach(entry -> moved.put(entry.key(), relocate(entry.value())));
      moved.remove(MARKETPLACE_HELPER);
      return moved;
    }
    if (node instanceof Node.Sequence) {
      return node.items().stream().map(this::relocate).toList();
    }
    return node instanceof Node.Text text && text.value().startsWith(real.resolve("plugins") + "/")
        ? scratch + text.value()
        : node;
  }

  private static void copyTree(Path from, Path to) throws IOException {
    Files.walkFileTree(
        from,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            if (BULK.contains(PathText.name(folder))) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Files.createDirectories(to.resolve(from.relativize(folder)));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            if (!attributes.isOther() && attributes.size() <= Workspace.MAX_FILE_BYTES) {
              Files.copy(file, to.resolve(from.relativize(file)), LinkOption.NOFOLLOW_LINKS);
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private Path inCopy(Path path) {
    return copy.resolve(real.relativize(path));
  }

  private @Nullable Node parse(Path file) {
    Source source = workspace.read(file);
    return source == null ? null : launch.documents().json(source).root();
  }

  private static List<Node.Entry> entriesOf(@Nullable Node node) {
    return node == null ? List.of() : node.entries();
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
