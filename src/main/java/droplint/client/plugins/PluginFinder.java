package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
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

  /** What came of each plugin folder; several marketplace entries may share one. */
  private final Map<Path, List<PluginReader.Result>> results = new LinkedHashMap<>();

  /** Folders of which some plugin is lost, so that what else is wrong in them goes unsaid. */
  private final Set<Path> droppedRoots = new HashSet<>();

  private final Set<String> reportedPlaces = new HashSet<>();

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
      if (isBelowStart(root) && !results.containsKey(root)) {
        PluginReader.Result result = reader.read(root, null);
        // Users get the plugin through the entry that loses it, and that stays the one finding.
        if (result.plugin() == null || !droppedRoots.contains(root)) {
          record(root, result);
        }
      }
    }
    var strays = new StrayFiles(launch, ledger, plugins);
    for (Map.Entry<Path, List<PluginReader.Result>> root : results.entrySet()) {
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
        record(root, reader.read(root, entry));
      } else {
        droppedRoots.add(root);
      }
    }
  }

  private void record(Path root, PluginReader.Result result) {
    results.putIfAbsent(root, new ArrayList<>());
    Objects.requireNonNull(results.get(root)).add(result);
    if (result.plugin() == null) {
      droppedRoots.add(root);
    } else {
      plugins.add(result.plugin());
    }
    for (Cause cause : result.causes()) {
      if (reportedPlaces.add(placeOf(cause))) {
        ledger.report(cause);
      }
    }
  }

  /** Entries that share a folder meet the same faults in it. */
  private static String placeOf(Cause cause) {
    return cause.span().start() + ":" + cause.span().path();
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
  static List<Path> foldersWith(Launch launch, String name) {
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
