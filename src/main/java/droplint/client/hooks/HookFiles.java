package droplint.client.hooks;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.hooks.UnreadHooks.Reason;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.client.plugins.Plugin;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a plugin's hooks files, and finds files of hooks that nothing reads. */
final class HookFiles {
  private final Launch launch;
  private final Workspace workspace;
  private final Ledger ledger;

  HookFiles(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.ledger = ledger;
  }

  /** The files and manifests of a plugin that the client gets hooks from. */
  List<Site> sitesOf(Plugin plugin) {
    List<Site> sites = new ArrayList<>();
    for (Path path : plugin.hookFiles()) {
      Source source = workspace.read(path);
      Node root = source == null ? null : parse(source);
      if (root != null) {
        sites.add(new Site(root, HookHost.PLUGIN_FILE, Scope.PLUGIN, plugin.root()));
      }
    }
    for (Node manifest : plugin.inlineHooks()) {
      sites.add(new Site(manifest, HookHost.PLUGIN_MANIFEST, Scope.PLUGIN, plugin.root()));
      for (Node eventMap : HookSchema.inlineMaps(manifest)) {
        Node.Entry wrapper = eventMap.entry("hooks");
        if (wrapper != null && HookSchema.holdsEvents(launch.data(), wrapper.value())) {
          lose(new UnreadHooks(wrapper.keySpan(), Reason.WRAPPED_INLINE, null, false));
        }
      }
    }
    return sites;
  }

  /** Looks in the project's and the user's folder; {@code sites} are the ones that are read. */
  void findUnreadInClaudeFolders(List<Site> sites) {
    Path project = launch.folder().resolve(".claude");
    for (Path folder : new LinkedHashSet<>(List.of(launch.userFolder(), project))) {
      for (String name : launch.data().names("hooks.unreadInClaudeFolder")) {
        Path path = folder.resolve(name);
        if (workspace.isFile(path) && !belongsToPlugin(path, folder)) {
          checkUnread(path, Reason.IN_CLAUDE_FOLDER, sites);
        }
      }
    }
  }

  void findUnreadIn(Plugin plugin, List<Site> sites) {
    List<Path> candidates = new ArrayList<>(workspace.list(plugin.root().resolve("hooks")));
    for (String name : launch.data().names("hooks.unreadInPlugin")) {
      candidates.add(plugin.root().resolve(name));
    }
    for (Path path : candidates) {
      if (PathText.name(path).endsWith(".json")
          && workspace.isFile(path)
          && !plugin.hookFiles().contains(path)
          && !isForAnotherTool(plugin, path)) {
        checkUnread(path, Reason.NOT_NAMED_BY_PLUGIN, sites);
      }
    }
  }

  /** A {@code .claude} folder may be a plugin itself, or be named by one at the project's root. */
  private boolean belongsToPlugin(Path file, Path claudeFolder) {
    Path project = PathText.folderOf(claudeFolder);
    return workspace.exists(claudeFolder.resolve(".claude-plugin"))
        || names(project.resolve(".claude-plugin/plugin.json"), PathText.relative(project, file));
  }

  /** Other agents share the format, and keep their manifests in folders such as .codex-plugin. */
  private boolean isForAnotherTool(Plugin plugin, Path file) {
    for (Path child : workspace.list(plugin.root())) {
      String name = PathText.name(child);
      if (name.startsWith(".") && name.endsWith("-plugin") && !name.equals(".claude-plugin")) {
        String tool = name.substring(1, name.length() - "plugin".length()).replace("-", "");
        if (PathText.name(file).contains(tool)
            || names(child.resolve("plugin.json"), PathText.relative(plugin.root(), file))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean names(Path manifest, String file) {
    Source source = workspace.read(manifest);
    return source != null && source.text().contains(file);
  }

  private @Nullable Node parse(Source source) {
    if (source.hasBom() || source.encoding().isUtf16()) {
      lose(new UnreadHooks(Span.firstLine(source), Reason.ENCODING, null, false));
      return null;
    }
    Json json = launch.documents().json(source);
    JsonFault fault = json.fault();
    if (fault != null && fault.kind() != JsonFault.Kind.PAST_LIMITS) {
      lose(new UnreadHooks(fault.span(), Reason.NOT_JSON, fault, false));
    }
    return json.root();
  }

  private void checkUnread(Path path, Reason reason, List<Site> sites) {
    for (Site site : sites) {
      if (Objects.equals(workspace.realPath(site.path()), workspace.realPath(path))) {
        return;
      }
    }
    Source source = workspace.read(path);
    Node root = source == null ? null : launch.documents().json(source).root();
    if (source != null && root == null) {
      checkUnparsed(source, reason);
    }
    Node events = root == null ? null : Objects.requireNonNullElse(root.get("hooks"), root);
    if (events == null || !HookSchema.holdsEvents(launch.data(), events)) {
      return;
    }
    Set<String> unread = commandsIn(events);
    for (Site site : sites) {
      Node declared = site.holder().get("hooks");
      if (declared != null) {
        unread.removeAll(commandsIn(declared));
      }
    }
    Span span = events.entries().get(0).keySpan();
    lose(new UnreadHooks(span, reason, null, unread.isEmpty()));
  }

  /** Nothing reads the file, so nothing has told its author that it is not JSON either. */
  private void checkUnparsed(Source source, Reason reason) {
    for (String event : launch.data().names("hooks.events")) {
      int at = source.text().indexOf('"' + event + "\":");
      if (at >= 0) {
        lose(new UnreadHooks(new Span(source, at, at + event.length() + 2), reason, null, false));
        return;
      }
    }
  }

  /** Each hook's event and what it runs. */
  private static Set<String> commandsIn(Node events) {
    Set<String> commands = new HashSet<>();
    for (Node.Entry event : events.entries()) {
      for (Node group : event.value().items()) {
        for (Node hook : group.get("hooks") == null ? List.of(group) : group.itemsAt("hooks")) {
          commands.add(
              event.key() + hook.textAt("command") + hook.textAt("url") + hook.textAt("prompt"));
        }
      }
    }
    return commands;
  }

  private void lose(UnreadHooks cause) {
    Path path = cause.span().path();
    ledger.lose(Item.Kind.HOOK, PathText.name(path), path, cause);
  }
}
