package droplint.client.mcp;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for servers in the places that people try and the client never reads. */
final class MisplacedServers {
  private final Launch launch;
  private final Set<String> declared;
  private final Ledger ledger;
  private final Set<String> found = new HashSet<>();

  private MisplacedServers(Launch launch, Set<String> declared, Ledger ledger) {
    this.launch = launch;
    this.declared = declared;
    this.ledger = ledger;
  }

  /** Reports the servers that are not also {@code declared} properly, and returns their names. */
  static Set<String> check(Launch launch, Settings settings, Set<String> declared, Ledger ledger) {
    var search = new MisplacedServers(launch, declared, ledger);
    Path projectFile = launch.folder().resolve(ServerFiles.NAME);
    Path userFile = launch.workspace().home().resolve(".claude.json");
    search.checkFolder(launch.folder());
    if (!launch.folder().equals(launch.repository().root())) {
      search.checkFolder(launch.repository().root());
    }
    for (String name : launch.data().names("mcp.neverReadInUserFolder")) {
      search.checkFile(launch.userFolder().resolve(name), userFile);
    }
    for (SettingsFile file : settings.files()) {
      Path home =
          switch (file.scope()) {
            case USER -> userFile;
            case MANAGED -> launch.workspace().managedFolder().resolve("managed-mcp.json");
            default -> projectFile;
          };
      search.checkKey(file.root().entry(ServerFiles.KEY), true, home);
    }
    return search.found;
  }

  private void checkFolder(Path folder) {
    if (!folder.equals(launch.workspace().home())) {
      for (String name : launch.data().names("mcp.neverReadInProject")) {
        Path file = folder.resolve(name);
        if (launch.workspace().isFile(file) && !isNamedByManifest(folder, file)) {
          checkFile(file, folder.resolve(ServerFiles.NAME));
        }
      }
    }
  }

  private void checkFile(Path file, Path home) {
    Source source = launch.workspace().read(file);
    Node root = source == null ? null : launch.documents().json(source).root();
    if (root == null) {
      return;
    }
    Node.Entry key = root.entry(root.get(ServerFiles.KEY) != null ? ServerFiles.KEY : "servers");
    if (key != null) {
      checkKey(key, false, home);
    } else {
      check(root, root.span().slice(0, 1), false, home);
    }
  }

  /** A plugin may keep its servers in any file. */
  private boolean isNamedByManifest(Path folder, Path file) {
    Source source = launch.workspace().read(folder.resolve(".claude-plugin/plugin.json"));
    Node manifest = source == null ? null : launch.documents().json(source).root();
    Node named = manifest == null ? null : manifest.get(ServerFiles.KEY);
    if (named != null) {
      for (Node path : named instanceof Node.Sequence ? named.items() : List.of(named)) {
        if (path instanceof Node.Text text
            && file.equals(launch.workspace().resolve(folder, text.value()))) {
          return true;
        }
      }
    }
    return false;
  }

  private void checkKey(Node.@Nullable Entry key, boolean inSettings, Path home) {
    if (key != null) {
      check(key.value(), key.keySpan(), inSettings, home);
    }
  }

  private void check(Node servers, Span span, boolean inSettings, Path home) {
    List<String> names = new ArrayList<>();
    for (Node.Entry entry : ServerFiles.serversIn(servers)) {
      if (!declared.contains(entry.key())) {
        names.add(entry.key());
      }
    }
    if (!names.isEmpty()) {
      var cause = new MisplacedConfig(span, names, inSettings, home);
      ledger.report(cause);
      for (String name : names) {
        ledger.add(Item.lost(Item.Kind.MCP_SERVER, name, span.path(), cause));
      }
      found.addAll(names);
    }
  }
}
