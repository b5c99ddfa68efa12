package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the plugins and marketplaces that are being written in or below the start folder. */
public final class PluginFinder {
  private final Launch launch;
  private final Ledger ledger;
  private final PluginReader reader;
  private final List<Plugin> plugins = new ArrayList<>();

  /** For each plugin folder, the lists that stand in for its default folders. */
  private final Map<Path, Map<Component, Node>> roots = new LinkedHashMap<>();

  private final Set<Path> droppedRoots = new HashSet<>();
  private final Set<Path> rejectedRoots = new HashSet<>();
  private final List<Cause> skipped = new ArrayList<>();

  private PluginFinder(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.ledger = ledger;
    this.reader = new PluginReader(launch);
  }

  /** Reports what does not load, and returns the plugins that do. */
  public static List<Plugin> find(Launch launch, Ledger ledger) {
    List<Path> marketplaces = foldersWith(launch, PluginFiles.MARKETPLACE);
    List<Path> manifests = foldersWith(launch, PluginFiles.MANIFEST);
    return marketplaces.isEmpty() && manifests.isEmpty()
        ? List.of()
        : new PluginFinder(launch, ledger).find(marketplaces, manifests);
  }

  private List<Plugin> find(List<Path> marketplaces, List<Path> manifests) {
    for (Path folder : marketplaces) {
      // One above the start folder still shapes the plugins below it.
      if (isBelowStart(folder) || launch.folder().startsWith(folder)) {
        readMarketplace(folder);
      }
    }
    for (Path root : manifests) {
      if (isBelowStart(root) && !roots.containsKey(root) && !rejectedRoots.contains(root)) {
        readPlugin(root, null);
      }
    }
    var strays = new StrayFiles(launch, ledger, plugins, skipped);
    for (Map.Entry<Path, Map<Component, Node>> root : roots.entrySet()) {
      if (!droppedRoots.contains(root.getKey())) {
        strays.report(root.getKey(), root.getValue());
      }
    }
    return plugins;
  }

  private void readMarketplace(Path folder) {
    Source source = launch.workspace().read(PluginFiles.marketplaceOf(folder));
    if (source == null) {
      return;
    }
    Marketplace marketplace = Marketplace.read(launch, source, folder);
    boolean isValid = marketplace.defects().isEmpty();
    if (isBelowStart(folder)) {
      report(marketplace.defects(), null);
    }
    for (Marketplace.Entry entry : marketplace.entries()) {
      Path root = entry.root();
      if (isValid && isBelowStart(root == null ? folder : root)) {
        report(entry.defects(), entry.name());
      }
      if (root == null || !isBelowStart(root)) {
        continue;
      }
      if (isValid && entry.defects().isEmpty()) {
        readPlugin(root, entry);
      } else {
        droppedRoots.add(root);
      }
    }
  }

  private void readPlugin(Path root, Marketplace.@Nullable Entry entry) {
    if (rejectedRoots.contains(root)) {
      return;
    }
    PluginReader.Result result = reader.read(root, entry);
    Plugin plugin = result.plugin();
    if (plugin == null) {
      droppedRoots.add(root);
      if (entry == null || !isInEntry(result.causes(), entry)) {
        rejectedRoots.add(root);
      }
    } else if (entry == null && droppedRoots.contains(root)) {
      // Its users get it from the marketplace that loses it, and that is the one finding.
      return;
    } else {
      plugins.add(plugin);
      skipped.addAll(result.causes());
      roots.putIfAbsent(root, new EnumMap<>(Component.class));
      Objects.requireNonNull(roots.get(root)).putAll(result.replacingLists());
    }
    for (Cause cause : result.causes()) {
      ledger.report(cause);
    }
  }

  private static boolean isInEntry(List<Cause> causes, Marketplace.Entry entry) {
    return !causes.isEmpty() && causes.get(0).span().path().equals(entry.node().span().path());
  }

  private void report(List<Defect> defects, @Nullable String plugin) {
    for (Defect defect : defects) {
      ledger.report(new MarketplaceFault(defect, plugin));
    }
  }

  private boolean isBelowStart(Path folder) {
    return folder.startsWith(launch.folder());
  }

  /** The folders whose {@code .claude-plugin} holds a file of this name. */
  private static List<Path> foldersWith(Launch launch, String name) {
    List<Path> folders = new ArrayList<>();
    for (Path file : launch.repository().find(name)) {
      Path holder = PathText.folderOf(file);
      if (PathText.name(holder).equals(PluginFiles.FOLDER) && launch.workspace().isFile(file)) {
        folders.add(PathText.folderOf(holder));
      }
    }
    return folders;
  }
}
