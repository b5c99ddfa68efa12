package droplint.client.plugins;

import droplint.client.Launch;
import droplint.client.plugins.Defect.PathProblem;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A marketplace.json.
 *
 * @param defects those that lose every plugin
 */
record Marketplace(List<Defect> defects, List<Entry> entries) {

  /**
   * One plugin on offer.
   *
   * @param root the local folder that {@code source} names or means; null if there is none
   * @param isAtMarketplaceRoot whether that is the marketplace's own folder
   * @param defects those that lose this plugin
   */
  record Entry(
      String name,
      Node node,
      @Nullable Path root,
      boolean isAtMarketplaceRoot,
      List<Defect> defects) {}

  /** Reads a marketplace whose local sources start at {@code folder}. */
  static Marketplace read(Launch launch, Source source, Path folder) {
    var check = new ManifestCheck(launch, "marketplace");
    List<Defect> defects = new ArrayList<>();
    List<Entry> entries = new ArrayList<>();
    Node root = check.parse(source, defects);
    if (root != null) {
      check.checkValues(root, defects);
      var reader = new EntryReader(launch, folder, root.textAt("metadata", "pluginRoot"));
      for (Node node : root.itemsAt("plugins")) {
        entries.add(reader.read(node));
      }
    }
    return new Marketplace(defects, entries);
  }

  /** The entry that the client takes for a name, or null. */
  @Nullable Entry find(String name) {
    for (Entry entry : entries) {
      if (entry.name().equals(name)) {
        return entry;
      }
    }
    return null;
  }

  private static final class EntryReader {
    private static final List<Component> CONFLICTING =
        List.of(
            Component.SKILL,
            Component.COMMAND,
            Component.SUBAGENT,
            Component.OUTPUT_STYLE,
            Component.HOOKS);

    private final Launch launch;
    private final Path folder;
    private final @Nullable String pluginRoot;
    private final ManifestCheck check;
    private final Map<String, Span> names = new HashMap<>();

    EntryReader(Launch launch, Path folder, @Nullable String pluginRoot) {
      this.launch = launch;
      this.folder = folder;
      this.pluginRoot = pluginRoot;
      this.check = new ManifestCheck(launch, "marketplaceEntry");
    }

    Entry read(Node node) {
      List<Defect> defects = new ArrayList<>();
      if (!(node instanceof Node.Mapping)) {
        defects.add(new Defect.NotAnObject(node.span(), node.kind()));
      }
      check.checkValues(node, defects);
      Path root = null;
      if (node.get("source") instanceof Node.Text source) {
        root = locate(source, defects);
      } else if (node.get("source") instanceof Node.Mapping source) {
        checkRemote(source, defects);
      }
      check.checkPaths(node, root, defects);
      if (root != null) {
        checkStrictness(node, root, defects);
      }
      if (node.get("name") instanceof Node.Text name && defects.isEmpty()) {
        Span first = names.putIfAbsent(name.value(), name.span());
        if (first != null) {
          defects.add(new Defect.NameTaken(name.span(), name.value(), first));
        }
      }
      String name = Objects.requireNonNullElse(node.textAt("name"), "");
      return new Entry(name, node, root, folder.equals(root), defects);
    }

    private @Nullable Path locate(Node.Text source, List<Defect> defects) {
      String written = source.value();
      boolean isBare = !written.contains("/") && !written.equals(".");
      boolean isUnderPluginRoot = isBare && pluginRoot != null;
      String path = isUnderPluginRoot ? pluginRoot + "/" + written : written;
      Path root = existingFolder(path.replace('\\', '/'));
      if (root == null && pluginRoot != null) {
        root = existingFolder(pluginRoot + "/" + written);
      }
      PathProblem problem = null;
      if (!isUnderPluginRoot && !written.startsWith("./") && !written.equals(".")) {
        problem = PathProblem.NO_LEADING_DOT;
      } else if (path.contains("\\")) {
        problem = PathProblem.BACKSLASH;
      } else if (("/" + path + "/").contains("/../")) {
        problem = PathProblem.LEAVES_ROOT;
      } else if (existingFolder(path) == null) {
        problem = PathProblem.MISSING;
      }
      if (problem != null) {
        List<String> corrections =
            root == null ? List.of() : List.of("./" + PathText.relative(folder, root));
        defects.add(new Defect.BadPath(null, source, problem, corrections, false));
      }
      return root;
    }

    private @Nullable Path existingFolder(String path) {
      Path found = launch.workspace().resolve(folder, path);
      return found != null && found.startsWith(folder) && launch.workspace().isFolder(found)
          ? found
          : null;
    }

    private void checkRemote(Node source, List<Defect> defects) {
      Set<String> kinds = launch.data().names("plugins.remoteSources");
      if (!kinds.contains(source.textAt("source")) && !launch.data().isNewerThanData()) {
        Node kind = source.get("source");
        defects.add(
            new Defect.UnknownSource(
                kind == null ? source.span().slice(0, 1) : kind.span(), kinds));
      }
    }

    private void checkStrictness(Node node, Path root, List<Defect> defects) {
      if (node.get("strict") instanceof Node.Bool strict
          && !strict.value()
          && launch.workspace().isFile(PluginFiles.manifestOf(root))) {
        for (Component component : CONFLICTING) {
          if (node.get(component.key()) != null) {
            defects.add(new Defect.TwoManifests(strict.span(), component.key()));
            return;
          }
        }
      }
    }
  }
}
