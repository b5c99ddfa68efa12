package droplint.live.verify;

import droplint.client.Launch;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The user's installed plugins. The client marks and prunes them, so links would not do. */
final class PluginsCopy {
  static final String MARKETPLACE_HELPER = "headersHelper";

  /** Plugins hold nothing in these that loads, and they can be huge. */
  private static final Set<String> BULK = Set.of(".git", "node_modules", ".venv");

  private final Launch launch;
  private final Workspace workspace;
  private final Path real;
  private final Path copy;

  PluginsCopy(Launch launch, Path real, Path copy) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.real = real;
    this.copy = copy;
  }

  void fill() throws IOException, Refusal {
    checkNoCommandSource();
    Files.createDirectory(copy);
    for (Path entry : workspace.list(real)) {
      Node index = PathText.name(entry).endsWith(".json") ? JsonFiles.read(launch, entry) : null;
      if (index != null) {
        Files.writeString(copy.resolve(PathText.name(entry)), JsonWriter.compact(relocate(index)));
      } else if (workspace.isFolder(entry) && !PathText.name(entry).equals("data")) {
        copyTree(entry.toRealPath(), copy.resolve(PathText.name(entry)));
      }
    }
  }

  /** The client runs the command of such a plugin again in every session. */
  private void checkNoCommandSource() throws Refusal {
    Node installed = JsonFiles.read(launch, real.resolve("installed_plugins.json"));
    for (Node.Entry marketplace :
        JsonFiles.entriesOf(JsonFiles.read(launch, real.resolve("known_marketplaces.json")))) {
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
        JsonFiles.read(
            launch,
            workspace.isFile(place) ? place : place.resolve(".claude-plugin/marketplace.json"));
    return catalog == null ? List.of() : catalog.itemsAt("plugins");
  }

  /** The value with paths among the plugins pointed at the copy, and no marketplace's helper. */
  Object relocate(Node node) {
    if (node instanceof Node.Mapping) {
      Map<String, Object> moved = new LinkedHashMap<>();
      node.entries().forEach(entry -> moved.put(entry.key(), relocate(entry.value())));
      moved.remove(MARKETPLACE_HELPER);
      return moved;
    }
    if (node instanceof Node.Sequence) {
      return node.items().stream().map(this::relocate).toList();
    }
    Path moved = node instanceof Node.Text text ? pluginInCopy(text.value()) : null;
    return moved == null ? node : moved.toString();
  }

  /** Goes by real paths, since the home folder may have been recorded through a link. */
  private @Nullable Path pluginInCopy(String written) {
    Path path = written.startsWith("/") ? workspace.resolve(real, written) : null;
    Path plugins = workspace.realPath(real);
    for (Path folder = path; folder != null; folder = folder.getParent()) {
      if (plugins != null && plugins.equals(workspace.realPath(folder))) {
        return copy.resolve(folder.relativize(path));
      }
    }
    return null;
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
}
