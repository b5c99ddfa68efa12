package droplint.client.mcp;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.plugins.Plugin;
import droplint.client.plugins.PluginFinder;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsLoader;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which MCP servers start, and what their snapshots lose on the way to the model. */
public final class McpLoader {
  /** Stands for a server whose name is unknown: the shortest, so that no length is overstated. */
  private static final String ANY_SERVER = "_";

  private McpLoader() {}

  /** Returns the names of the declared servers. */
  public static Set<String> load(
      Launch launch, Settings settings, List<Plugin> plugins, Ledger ledger) {
    TextCaps.checkVariable(launch.data(), settings, ledger);
    var selection = ServerSelection.ofSession(launch, settings, plugins, ledger);
    start(launch, settings, selection.running(), true, ledger);
    Set<String> known = MisplacedServers.check(launch, settings, selection.declared(), ledger);
    // The lost file may well declare the other snapshots' servers.
    if (!selection.lostAFile()) {
      known.addAll(selection.declared());
      for (McpServer server : selection.running()) {
        known.add(server.name());
      }
      checkUnpairedSnapshots(launch, settings, known, ledger);
    }
    return selection.declared();
  }

  /** One plugin's servers, as they start in a project that is not known. */
  public static void loadPlugin(Launch launch, Settings settings, Plugin plugin, Ledger ledger) {
    List<McpServer> servers = ServerSelection.ofPlugin(launch, settings, plugin, ledger).running();
    start(launch, settings, servers, false, ledger);
  }

  /**
   * Checks those of the command line's file arguments that hold saved tools, and the one-tool
   * snapshots that a server's tests keep.
   */
  public static void loadToolLists(Launch launch, List<Path> fileArguments, Ledger ledger) {
    Map<Path, @Nullable ToolList> lists = new LinkedHashMap<>();
    for (Path folder : launch.find("__toolsnaps__")) {
      for (Path file : launch.workspace().list(folder)) {
        if (PathText.name(file).endsWith(".snap")) {
          lists.put(file, Snapshots.read(launch, file));
        }
      }
    }
    for (Path file : fileArguments) {
      boolean isSnapshot =
          PathText.folderOf(file).equals(Snapshots.folder(launch))
              && Snapshots.serverOf(file) != null;
      if (!isSnapshot && !lists.containsKey(file)) {
        lists.put(file, Snapshots.readIfTools(launch, file));
      }
    }
    ToolDelivery delivery = null;
    for (ToolList list : lists.values()) {
      if (list != null) {
        if (delivery == null) {
          Settings settings = SettingsLoader.load(launch, new Ledger());
          delivery = new ToolDelivery(launch.data(), settings, null, ledger);
        }
        delivery.checkAlone(ANY_SERVER, list);
      }
    }
  }

  private static void start(
      Launch launch, Settings settings, List<McpServer> servers, boolean inSession, Ledger ledger) {
    if (servers.isEmpty()) {
      return;
    }
    Map<String, ToolList> lists = new HashMap<>();
    List<McpServer> unchecked = new ArrayList<>();
    int longest = 0;
    for (McpServer server : servers) {
      Path file = Snapshots.fileOf(launch, server.name());
      ToolList list = file == null ? null : Snapshots.read(launch, file);
      if (list != null) {
        lists.put(server.name(), list);
        longest = Math.max(longest, list.longestText());
      } else if (launch.repository().contains(server.span().path())
          && (file == null || !launch.workspace().exists(file))) {
        unchecked.add(server);
      }
    }
    CapRaise raise = inSession && longest > 0 ? CapRaise.toFit(longest, launch, settings) : null;
    var delivery = new ToolDelivery(launch.data(), settings, raise, ledger);
    for (McpServer server : servers) {
      checkEntry(launch, settings, server, ledger);
      ToolList list = lists.get(server.name());
      if (list != null) {
        delivery.deliver(server, list);
      } else {
        ledger.add(
            Item.of(Item.Kind.MCP_SERVER, server.qualifiedName(), server.span().path(), "")
                .withDetail("no snapshot of its tools"));
      }
    }
    if (!unchecked.isEmpty()) {
      ledger.report(new UncheckedServers(unchecked));
    }
  }

  private static void checkEntry(
      Launch launch, Settings settings, McpServer server, Ledger ledger) {
    IgnoredFields.check(launch, settings, server, ledger);
    for (MissingCommand fault : new CommandCheck(launch, settings, server).run()) {
      ledger.report(fault);
    }
    new VariableCheck(launch, settings, server, ledger).run();
  }

  /** A snapshot whose server does not start here counts if it is meant for another start. */
  private static void checkUnpairedSnapshots(
      Launch launch, Settings settings, Set<String> servers, Ledger ledger) {
    Set<Path> files = new LinkedHashSet<>(launch.workspace().list(Snapshots.folder(launch)));
    if (files.isEmpty()) {
      return;
    }
    for (String server : servers) {
      files.remove(Snapshots.fileOf(launch, server));
    }
    Set<Path> declaredBelow = files.isEmpty() ? Set.of() : snapshotsOfServersBelow(launch);
    var delivery = new ToolDelivery(launch.data(), settings, null, ledger);
    for (Path file : files) {
      String server = Snapshots.serverOf(file);
      ToolList list = server == null ? null : Snapshots.readIfSnapshot(launch, file);
      if (server == null || list == null) {
        continue;
      }
      if (list.isStandalone() || declaredBelow.contains(file)) {
        delivery.checkAlone(server, list);
      } else {
        ledger.report(new UnpairedSnapshot(Span.of(file), server));
      }
    }
  }

  /** The snapshots that the servers of nested projects and plugins would have. */
  private static Set<Path> snapshotsOfServersBelow(Launch launch) {
    List<Node.Entry> entries = new ArrayList<>();
    for (Path file : launch.find(ServerFiles.NAME)) {
      Source source = launch.workspace().read(file);
      List<Node.Entry> read =
          source == null ? null : ServerFiles.read(launch, source, true, new Ledger());
      entries.addAll(read == null ? List.of() : read);
    }
    for (Plugin plugin : PluginFinder.find(launch, new Ledger())) {
      Settings none = Settings.defaults(launch);
      for (McpServer server :
          ServerSelection.ofPlugin(launch, none, plugin, new Ledger()).running()) {
        entries.add(server.entry());
      }
    }
    Set<Path> snapshots = new HashSet<>();
    for (Node.Entry entry : entries) {
      snapshots.add(Snapshots.fileOf(launch, entry.key()));
    }
    return snapshots;
  }
}
