package droplint.client.plugins;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.plugins.Defect.PathProblem;
import droplint.client.schema.Mismatch;
import droplint.client.schema.Schema;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The validation that manifests, marketplaces and marketplace entries share. */
final class ManifestCheck {
  private final Launch launch;
  private final Schema schema;

  /** Takes the name of a table in {@code rules/client/plugins.yaml}. */
  ManifestCheck(Launch launch, String table) {
    this.launch = launch;
    this.schema = Schema.of(launch.data(), "plugins." + table);
  }

  /** The file's object. If there is none, the reason is added, unless droplint gave up on it. */
  @Nullable Node parse(Source source, List<Defect> defects) {
    Json json = launch.documents().json(source);
    JsonFault fault = json.fault();
    Node root = json.root();
    Span start = new Span(source, 0, Math.min(1, source.text().length()));
    if (source.encoding().isUtf16()) {
      defects.add(new Defect.NotUtf8(start));
    } else if (root instanceof Node.Mapping) {
      return root;
    } else if (fault == null) {
      defects.add(new Defect.NotAnObject(start, root == null ? "empty" : root.kind()));
    } else if (fault.kind() != JsonFault.Kind.PAST_LIMITS) {
      defects.add(new Defect.NotJson(fault));
    }
    return null;
  }

  /** Adds the values of a wrong type, and a name that no plugin id can hold. */
  void checkValues(Node holder, List<Defect> defects) {
    for (Mismatch mismatch : schema.mismatches(holder)) {
      defects.add(new Defect.WrongShape(mismatch));
    }
    if (holder.get("name") instanceof Node.Text name && !isValidName(name.value())) {
      defects.add(new Defect.BadName(name.span(), name.value()));
    }
  }

  /**
   * Adds the component paths whose spelling is invalid.
   *
   * @param root the plugin's folder; null if it is not on this disk
   */
  void checkPaths(Node holder, @Nullable Path root, List<Defect> defects) {
    for (Component component : Component.values()) {
      Node value = holder.get(component.key());
      for (Node.Text path : component.pathsIn(holder)) {
        PathProblem problem = problemOf(component, path.value());
        if (problem != null) {
          List<String> corrections =
              root == null ? List.of() : corrections(component, path.value(), root);
          boolean isInList = value instanceof Node.Sequence;
          defects.add(new Defect.BadPath(component, path, problem, corrections, isInList));
        }
      }
    }
    Node commands = holder.get(Component.COMMAND.key());
    for (Node.Entry command : commands == null ? List.<Node.Entry>of() : commands.entries()) {
      if (!(command.value() instanceof Node.Mapping)) {
        defects.add(new Defect.NotAnObject(command.value().span(), command.value().kind()));
      }
    }
  }

  /** Whether a path names a packed MCP server, which may also be a URL. */
  static boolean isBundle(ClientData data, Component component, String path) {
    int dot = path.lastIndexOf('.');
    return component == Component.MCP_SERVERS
        && dot >= 0
        && data.names("plugins.bundleExtensions").contains(path.substring(dot));
  }

  private @Nullable PathProblem problemOf(Component component, String path) {
    boolean isBundle = isBundle(launch.data(), component, path);
    if ((isBundle && path.contains("://")) || (component == Component.SKILL && path.equals("."))) {
      return null;
    }
    if (!path.startsWith("./")) {
      return PathProblem.NO_LEADING_DOT;
    }
    return isBundle || path.endsWith(component.extension()) ? null : PathProblem.WRONG_EXTENSION;
  }

  private List<String> corrections(Component component, String written, Path root) {
    Workspace workspace = launch.workspace();
    Path target = workspace.resolve(root, withoutFalseStart(written));
    if (target == null || !target.startsWith(root) || !workspace.exists(target)) {
      return List.of();
    }
    List<Path> targets = List.of(target);
    if (component == Component.SUBAGENT && workspace.isFolder(target)) {
      targets = workspace.walk(target);
    }
    List<String> corrections = new ArrayList<>();
    for (Path path : targets) {
      String corrected = "./" + PathText.relative(root, path);
      if (problemOf(component, corrected) == null && !PluginFiles.isReadme(path)) {
        corrections.add(corrected);
      }
    }
    return corrections;
  }

  /** Authors start paths at the variable for hooks, at the manifest's folder, or with a slash. */
  private static String withoutFalseStart(String written) {
    for (String start : List.of("${CLAUDE_PLUGIN_ROOT}/", "../", "/")) {
      if (written.startsWith(start)) {
        return written.substring(start.length());
      }
    }
    return written;
  }

  private static boolean isValidName(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (" :/@".indexOf(name.charAt(i)) >= 0) {
        return false;
      }
    }
    return !name.isEmpty();
  }
}
