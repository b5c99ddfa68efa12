package droplint.live.verify;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the settings that the client will read in place, and refuses what no option can switch off.
 * It goes by the files themselves, not by the model, which is what is being doubted.
 */
final class Audit {
  private final Launch launch;
  private final Workspace workspace;
  private final ClientData data;

  Audit(Launch launch) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.data = launch.data();
  }

  /** The project and local settings of the start, whether or not the client accepts them. */
  List<Node> repositorySettings() throws Refusal {
    List<Node> found = new ArrayList<>();
    for (Path folder : settingsFolders()) {
      for (String name : List.of("settings.json", "settings.local.json")) {
        Node settings = read(folder.resolve(".claude").resolve(name));
        if (settings != null) {
          checkMarketplaces(settings);
          found.add(settings);
        }
      }
    }
    return found;
  }

  /** Refuses a policy that runs a program or steers requests, since it beats the command line. */
  void checkPolicy(Allowance allowance) throws Refusal {
    checkPreferences();
    Set<Path> folders = new LinkedHashSet<>(List.of(workspace.managedFolder()));
    // The client reads its own managed folder, whichever one the model was told of.
    folders.add(launch.folder().resolve(data.text("places.managedOnLinux")));
    folders.add(launch.folder().resolve(data.text("places.managedOnMac")));
    for (Path folder : folders) {
      Path servers = folder.resolve("managed-mcp.json");
      if (!allowance.mcpServers() && workspace.exists(servers)) {
        throw new Refusal("the servers in " + servers + " cannot be switched off; see --run-mcp");
      }
      List<Path> files = new ArrayList<>(workspace.list(folder.resolve("managed-settings.d")));
      files.add(folder.resolve("managed-settings.json"));
      for (Path file : files) {
        Node policy = PathText.name(file).endsWith(".json") ? read(file) : null;
        if (policy != null) {
          checkPolicyFile(policy, allowance);
        }
      }
    }
  }

  private void checkPolicyFile(Node policy, Allowance allowance) throws Refusal {
    for (Node.Entry entry : policy.effectiveEntries()) {
      if (overrulesConfinement(entry, allowance)) {
        throw overruled(entry.key(), policy);
      }
    }
    for (Node.Entry variable : Variables.in(policy)) {
      String name = variable.key();
      boolean isQuiet = Variables.QUIET.containsKey(name) && "1".equals(variable.value().text());
      if (!isQuiet && !Variables.isPassed(data, name)) {
        throw overruled("env." + name, policy);
      }
    }
    checkMarketplaces(policy);
  }

  private boolean overrulesConfinement(Node.Entry entry, Allowance allowance) {
    String key = entry.key();
    boolean isFalse = entry.value() instanceof Node.Bool bool && !bool.value();
    return switch (key) {
      case "disableAllHooks" -> isFalse && !allowance.hooks();
      case "disableSkillShellExecution" -> isFalse;
      default ->
          !isFalse
              && (data.names("verify.helperKeys").contains(key)
                  || data.names("verify.managedHazards").contains(key)
                  || (!allowance.hooks() && data.names("verify.managedHookKeys").contains(key)));
    };
  }

  private static Refusal overruled(String key, Node policy) {
    return new Refusal(
        policy.span().path()
            + " sets `"
            + key
            + "`, which could run a program or reach a real service, and managed settings cannot"
            + " be overridden");
  }

  private void checkPreferences() throws Refusal {
    Path preferences = launch.folder().resolve(data.text("verify.managedPreferences"));
    List<Path> folders = new ArrayList<>(workspace.list(preferences));
    folders.add(preferences);
    for (Path folder : folders) {
      Path profile = folder.resolve(data.text("verify.managedPreferencesName"));
      if (workspace.exists(profile)) {
        throw new Refusal("droplint cannot tell what the policy in " + profile + " would run");
      }
    }
  }

  /** The client runs a marketplace's helper at start, even with hooks and the network off. */
  private static void checkMarketplaces(Node settings) throws Refusal {
    for (String key : List.of("extraKnownMarketplaces", "additionalMarketplaces")) {
      for (Node.Entry entry : JsonFiles.entriesOf(settings.get(key))) {
        if (entry.value().get("source", PluginsCopy.MARKETPLACE_HELPER) != null) {
          throw new Refusal(
              settings.span().path()
                  + " gives the marketplace `"
                  + entry.key()
                  + "` a helper command, which cannot be switched off");
        }
      }
    }
  }

  /** The start folder, each repository around it, and the main checkout of a linked worktree. */
  private Set<Path> settingsFolders() {
    Set<Path> folders = new LinkedHashSet<>(List.of(launch.folder()));
    for (Path folder = launch.folder(); folder != null; folder = folder.getParent()) {
      if (workspace.exists(folder.resolve(".git"))) {
        folders.add(folder);
        Path gitFolder = pointedAt(folder.resolve(".git"), "gitdir:");
        Path common = gitFolder == null ? null : pointedAt(gitFolder.resolve("commondir"), "");
        if (common != null) {
          folders.add(common);
          folders.add(PathText.folderOf(common));
        }
      }
    }
    return folders;
  }

  private @Nullable Path pointedAt(Path file, String prefix) {
    Source pointer = workspace.read(file);
    return pointer == null || !pointer.text().startsWith(prefix)
        ? null
        : workspace.resolve(
            PathText.folderOf(file), pointer.text().substring(prefix.length()).strip());
  }

  private @Nullable Node read(Path file) throws Refusal {
    Source source = workspace.read(file);
    if (source == null) {
      if (workspace.exists(file) && !workspace.isFolder(file)) {
        throw new Refusal("droplint cannot read " + file + " to see what it would run");
      }
      return null;
    }
    Node root = launch.documents().json(source).root();
    // A release that reads more than strict JSON would find settings here that nobody has vetted.
    if (root == null && mayNeedVetting(source)) {
      throw new Refusal(
          file + " is not valid JSON, so its variables and helpers cannot be set aside");
    }
    return root;
  }

  private boolean mayNeedVetting(Source source) {
    String text = source.text().replace("\0", "");
    return !source.path().startsWith(workspace.repository().root())
        ? !text.isBlank()
        : Stream.of("env", PluginsCopy.MARKETPLACE_HELPER, "\\u").anyMatch(text::contains);
  }
}
