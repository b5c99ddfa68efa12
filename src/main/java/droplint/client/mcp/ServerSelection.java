package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.ToolNames;
import droplint.client.mcp.ShadowedServer.Reason;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settles which of the declared servers a start runs. */
public final class ServerSelection {
  private final Launch launch;
  private final Map<String, Span> enabled;
  private final Map<String, Span> disabled;
  private final Ledger ledger;
  private final Map<String, McpServer> running = new LinkedHashMap<>();
  private final Set<String> declared = new LinkedHashSet<>();
  private @Nullable Source managedFile;
  private boolean lostAFile;

  private ServerSelection(Launch launch, Settings settings, Ledger ledger) {
    this.launch = launch;
    this.enabled = listed(settings, "enabledMcpjsonServers");
    this.disabled = listed(settings, "disabledMcpjsonServers");
    this.ledger = ledger;
  }

  /** Goes from the strongest source to the weakest. A skipped entry leaves its name free. */
  public static ServerSelection ofSession(
      Launch launch, Settings settings, List<Plugin> plugins, Ledger ledger) {
    var selection = new ServerSelection(launch, settings, ledger);
    selection.addManaged();
    selection.addPersonal(launch.projectState(), Scope.LOCAL);
    for (Path folder = launch.folder(); folder != null; folder = folder.getParent()) {
      selection.addProjectFile(folder);
    }
    selection.addPersonal(launch.userState(), Scope.USER);
    for (Plugin plugin : plugins) {
      selection.addPlugin(plugin);
    }
    return selection;
  }

  /** The servers of one plugin, whatever else its users have. */
  static ServerSelection ofPlugin(Launch launch, Settings settings, Plugin plugin, Ledger ledger) {
    var selection = new ServerSelection(launch, settings, ledger);
    selection.addPlugin(plugin);
    return selection;
  }

  public List<McpServer> running() {
    return List.copyOf(running.values());
  }

  /** The qualified name of every entry in a file that is read, whether it runs or not. */
  Set<String> declared() {
    return declared;
  }

  /** Whether a whole file was lost, so that {@link #declared} is incomplete. */
  boolean lostAFile() {
    return lostAFile;
  }

  private void addManaged() {
    Workspace workspace = launch.workspace();
    managedFile = workspace.read(workspace.managedFolder().resolve("managed-mcp.json"));
    for (Node.Entry entry : read(managedFile, false)) {
      offer(new McpServer(entry, Scope.MANAGED, null, null));
    }
  }

  private void addPersonal(@Nullable Node state, Scope scope) {
    if (state != null) {
      for (Node.Entry entry : ServerFiles.entriesOf(state.get(ServerFiles.KEY))) {
        offer(new McpServer(entry, scope, null, null));
      }
    }
  }

  private void addProjectFile(Path folder) {
    Source source = launch.workspace().read(folder.resolve(ServerFiles.NAME));
    if (source == null) {
      return;
    }
    boolean isPluginRoot = launch.workspace().isFolder(folder.resolve(".claude-plugin"));
    List<Node.Entry> entries = read(source, isPluginRoot);
    Node root = launch.documents().json(source).root();
    // A bare map works for the plugin's users, but gives a session started here nothing.
    if (root != null && root.get(ServerFiles.KEY) != null) {
      for (Node.Entry entry : entries) {
        offer(new McpServer(entry, Scope.PROJECT, null, isPluginRoot ? folder : null));
      }
    }
  }

  private void addPlugin(Plugin plugin) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    for (Path file : plugin.mcpFiles()) {
      for (Node.Entry entry : read(launch.workspace().read(file), true)) {
        entries.put(entry.key(), entry);
      }
    }
    for (Node servers : plugin.inlineMcpServers()) {
      for (Node.Entry entry : ServerFiles.entriesOf(servers)) {
        entries.put(entry.key(), entry);
      }
    }
    for (Node.Entry entry : entries.values()) {
      offer(new McpServer(entry, Scope.PLUGIN, plugin.name(), plugin.root()));
    }
  }

  private List<Node.Entry> read(@Nullable Source source, boolean allowsBareMap) {
    List<Node.Entry> entries =
        source == null ? List.of() : ServerFiles.read(launch, source, allowsBareMap, ledger);
    lostAFile |= entries == null;
    return entries == null ? List.of() : entries;
  }

  private void offer(McpServer server) {
    declared.add(server.qualifiedName());
    Cause loss = EntryShape.faultOf(launch.data(), server);
    McpServer winner = running.get(server.qualifiedName());
    if (loss == null && server.scope() == Scope.PROJECT) {
      loss = shadowOf(server, winner);
    }
    if (loss != null) {
      ledger.lose(Item.Kind.MCP_SERVER, server.qualifiedName(), server.span().path(), loss);
    } else if (winner != null) {
      withhold(server, "a stronger entry has the same name");
    } else if (managedFile != null && server.scope() != Scope.MANAGED) {
      withhold(server, "managed-mcp.json replaces every other server");
    } else if (isSwitchedOffByUser(server)) {
      withhold(server, "switched off for this project");
    } else {
      running.put(server.qualifiedName(), server);
    }
  }

  private @Nullable ShadowedServer shadowOf(McpServer server, @Nullable McpServer winner) {
    if (winner != null && winner.startsLike(server)) {
      return null;
    }
    if (managedFile != null) {
      return new ShadowedServer(server, Reason.MANAGED_FILE, Span.of(managedFile.path()), null);
    }
    String name = ToolNames.sanitise(server.name());
    Span disabledBy = disabled.get(name);
    if (disabledBy != null) {
      return new ShadowedServer(server, Reason.DISABLED, disabledBy, enabled.get(name));
    }
    return winner == null
        ? null
        : new ShadowedServer(server, Reason.STRONGER_ENTRY, winner.span(), null);
  }

  /** Each name on a list of any settings file, spelt as in tool names, with its first place. */
  private static Map<String, Span> listed(Settings settings, String key) {
    Map<String, Span> places = new HashMap<>();
    for (Setting list : settings.values(key)) {
      for (Node item : list.value().items()) {
        if (item instanceof Node.Text name) {
          places.putIfAbsent(ToolNames.sanitise(name.value()), item.span());
        }
      }
    }
    return places;
  }

  private boolean isSwitchedOffByUser(McpServer server) {
    Node state = launch.projectState();
    if (state != null) {
      for (Node name : state.itemsAt("disabledMcpServers")) {
        if (server.qualifiedName().equals(name.text())) {
          return true;
        }
      }
    }
    return false;
  }

  private void withhold(McpServer server, String why) {
    ledger.add(
        Item.withheld(Item.Kind.MCP_SERVER, server.qualifiedName(), server.span().path(), why));
  }
}
