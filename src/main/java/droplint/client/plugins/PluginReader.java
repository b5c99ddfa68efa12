package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads a plugin from its folder as the client does, or says why the client drops it. */
final class PluginReader {
  /**
   * What came of one plugin.
   *
   * @param plugin null if it is dropped
   * @param causes why it is dropped, or what it skips
   * @param replacingLists the lists that stand in for a default folder
   */
  record Result(
      String name,
      @Nullable Plugin plugin,
      List<Cause> causes,
      Map<Component, Node> replacingLists) {}

  private final Launch launch;
  private final ManifestCheck check;

  PluginReader(Launch launch) {
    this.launch = launch;
    this.check = new ManifestCheck(launch, "manifest");
  }

  Result read(Path root, Marketplace.@Nullable Entry entry) {
    String name = entry != null ? entry.name() : PathText.name(root);
    Path file = PluginFiles.manifestOf(root);
    Source source = launch.workspace().read(file);
    List<Defect> defects = new ArrayList<>();
    Node manifest = source == null ? null : check.parse(source, defects);
    if (manifest != null) {
      name = Objects.requireNonNullElse(manifest.textAt("name"), name);
      check.checkValues(manifest, defects);
      check.checkPaths(manifest, root, defects);
    }
    if (!defects.isEmpty() || (manifest == null && launch.workspace().isFile(file))) {
      List<Cause> causes = new ArrayList<>();
      for (Defect defect : defects) {
        causes.add(new ManifestRejected(defect, root));
      }
      return new Result(name, null, causes, Map.of());
    }
    var scan = new ComponentScan(launch, root, manifest, entry);
    Plugin plugin = scan.scan(name);
    Cause invalidHook = fatalHookFault(plugin);
    return invalidHook != null
        ? new Result(name, null, List.of(invalidHook), Map.of())
        : new Result(name, plugin, scan.losses(), scan.replacingLists());
  }

  private @Nullable Cause fatalHookFault(Plugin plugin) {
    for (Node holder : plugin.inlineHooks()) {
      Cause fault = HookSchema.fatalFault(launch.data(), holder, HookHost.PLUGIN_MANIFEST);
      if (fault != null) {
        return fault;
      }
    }
    for (Path file : plugin.hookFiles()) {
      Source source = launch.workspace().read(file);
      // A file that the client cannot parse loses only its own hooks.
      if (source != null
          && !source.hasBom()
          && !source.encoding().isUtf16()
          && launch.documents().json(source).root() instanceof Node.Mapping holder) {
        Cause fault = HookSchema.fatalFault(launch.data(), holder, HookHost.PLUGIN_FILE);
        if (fault != null) {
          return fault;
        }
      }
    }
    return null;
  }
}
