package droplint.client.plugins;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the folder from which the client loads a plugin, by its id {@code name@marketplace}. */
final class Installations {
  /** A plugin's folder and its entry in the marketplace. */
  record Place(Path root, Marketplace.Entry entry) {}

  /**
   * A marketplace on this machine.
   *
   * @param isLocal whether it is a folder of the user's, whose plugins load in place
   */
  private record Known(Marketplace marketplace, boolean isLocal) {}

  private final Launch launch;
  private final Workspace workspace;
  private final Settings settings;
  private final Map<String, Optional<Known>> marketplaces = new HashMap<>();

  Installations(Launch launch, Settings settings) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.settings = settings;
  }

  static boolean isTrusted(Launch launch) {
    Node project = launch.projectState();
    return project != null
        && project.get("hasTrustDialogAccepted") instanceof Node.Bool accepted
        && accepted.value();
  }

  /** Null unless a known marketplace lists the plugin and its files are here. */
  @Nullable Place find(String id) {
    int at = id.indexOf('@');
    Known known = at < 0 ? null : marketplace(id.substring(at + 1));
    Marketplace.Entry entry = known == null ? null : known.marketplace().find(id.substring(0, at));
    if (known == null || entry == null || !known.marketplace().defects().isEmpty()) {
      return null;
    }
    boolean loadsInPlace = known.isLocal() && entry.node().textAt("source") != null;
    Path root = loadsInPlace ? entry.root() : cachedCopy(id);
    return root != null && (!loadsInPlace || entry.defects().isEmpty())
        ? new Place(root, entry)
        : null;
  }

  private @Nullable Path cachedCopy(String id) {
    Node installed = readState("installed_plugins.json");
    for (Node record : installed == null ? List.<Node>of() : installed.itemsAt("plugins", id)) {
      Path copy = pathAt(record, "installPath");
      Path project = pathAt(record, "projectPath");
      boolean appliesHere =
          project == null
              || project.equals(launch.folder())
              || project.equals(launch.repository().root());
      if (appliesHere && copy != null && workspace.isFolder(copy)) {
        return copy;
      }
    }
    return null;
  }

  private @Nullable Known marketplace(String name) {
    Optional<Known> known = marketplaces.get(name);
    if (known == null) {
      known = Optional.ofNullable(locate(name));
      marketplaces.put(name, known);
    }
    return known.orElse(null);
  }

  private @Nullable Known locate(String name) {
    Setting declared = settings.value("extraKnownMarketplaces", name, "source");
    if (declared != null && isLocal(declared.value()) && isHonoured(declared)) {
      return read(pathAt(declared.value(), "path"), true);
    }
    Node registry = readState("known_marketplaces.json");
    Node registered = registry == null ? null : registry.get(name);
    return registered == null
        ? null
        : read(pathAt(registered, "installLocation"), isLocal(registered.get("source")));
  }

  /** A project's declaration counts once the folder is trusted, and only with an absolute path. */
  private boolean isHonoured(Setting source) {
    boolean isProjects = source.scope() == Scope.PROJECT || source.scope() == Scope.LOCAL;
    return pathAt(source.value(), "path") != null && (!isProjects || isTrusted(launch));
  }

  /** Takes a marketplace's folder or its file. */
  private @Nullable Known read(@Nullable Path location, boolean isLocal) {
    if (location == null) {
      return null;
    }
    Path file = workspace.isFolder(location) ? PluginFiles.marketplaceOf(location) : location;
    Source source = workspace.read(file);
    Path folder = PathText.folderOf(PathText.folderOf(file));
    return source == null ? null : new Known(Marketplace.read(launch, source, folder), isLocal);
  }

  private @Nullable Node readState(String name) {
    Variable moved = settings.variable("CLAUDE_CODE_PLUGIN_CACHE_DIR");
    Path folder =
        moved == null || moved.value().isEmpty()
            ? launch.userFolder().resolve("plugins")
            : workspace.resolve(launch.folder(), moved.value());
    Source source = folder == null ? null : workspace.read(folder.resolve(name));
    return source == null ? null : launch.documents().json(source).root();
  }

  /** The absolute path under a key, or null. */
  private @Nullable Path pathAt(Node object, String key) {
    String written = object.textAt(key);
    return written == null || written.startsWith(".")
        ? null
        : workspace.resolve(launch.folder(), written);
  }

  private static boolean isLocal(@Nullable Node source) {
    String kind = source == null ? null : source.textAt("source");
    return "directory".equals(kind) || "file".equals(kind);
  }
}
