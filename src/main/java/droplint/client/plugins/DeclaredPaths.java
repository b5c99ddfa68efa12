package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.plugins.Defect.PathProblem;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves the component paths of a valid manifest and marketplace entry. */
final class DeclaredPaths {
  private static final int MAX_PATHS = 10_000;

  private final Launch launch;
  private final Workspace workspace;
  private final Path root;
  private final List<Node> holders;
  private final List<Cause> losses;

  /** Adds each path that the client skips to {@code losses}. */
  DeclaredPaths(Launch launch, Path root, List<Node> holders, List<Cause> losses) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.root = root;
    this.holders = holders;
    this.losses = losses;
  }

  boolean hasKey(Component component) {
    for (Node holder : holders) {
      if (holder.get(component.key()) != null) {
        return true;
      }
    }
    return false;
  }

  /** The files and folders that the manifest and the entry name, less those that are skipped. */
  List<Path> resolve(Component component) {
    List<Path> found = new ArrayList<>();
    for (Node holder : holders) {
      List<Node.Text> paths = component.pathsIn(holder);
      if (paths.size() > MAX_PATHS) {
        workspace.giveUp(
            holder.span().path(), "it lists more paths than droplint's limit of 10,000");
        continue;
      }
      for (Node.Text written : paths) {
        if (ManifestCheck.isBundle(launch.data(), component, written.value())) {
          continue;
        }
        Path path = workspace.resolve(root, written.value().replace('\\', '/'));
        PathProblem problem = problemOf(component, written.value(), path);
        if (problem == null) {
          found.add(path);
        } else if (!isBuiltLater(problem, path)) {
          skip(component, written, path, problem);
        }
      }
    }
    return found;
  }

  private @Nullable PathProblem problemOf(
      Component component, String written, @Nullable Path path) {
    if (written.contains("\\")) {
      return PathProblem.BACKSLASH;
    }
    if (path != null && !path.startsWith(root)) {
      return PathProblem.LEAVES_ROOT;
    }
    if (path == null || !workspace.exists(path)) {
      return written.contains("*") ? PathProblem.GLOB : PathProblem.MISSING;
    }
    if (workspace.isFolder(path) || !Component.MARKDOWN.contains(component)) {
      return null;
    }
    if (component == Component.SKILL) {
      return PathProblem.SKILL_FILE;
    }
    return PluginFiles.isMarkdown(path) ? null : PathProblem.WRONG_EXTENSION;
  }

  /** A git-ignored path is a build product, which a fresh clone lacks and a release has. */
  private boolean isBuiltLater(PathProblem problem, @Nullable Path path) {
    return problem == PathProblem.MISSING
        && path != null
        && launch.repository().contains(path)
        && launch.repository().isIgnored(path);
  }

  private void skip(
      Component component, Node.Text written, @Nullable Path path, PathProblem problem) {
    Path meant = path;
    if (path != null && component == Component.SKILL && workspace.isFile(path)) {
      meant = PathText.name(path).equals(PluginFiles.SKILL) ? path.getParent() : null;
    }
    List<String> corrections =
        meant != null
                && (problem == PathProblem.BACKSLASH || problem == PathProblem.SKILL_FILE)
                && meant.startsWith(root)
                && workspace.exists(meant)
            ? List.of("./" + PathText.relative(root, meant))
            : List.of();
    losses.add(
        new ComponentNotLoaded.SkippedPath(
            new Defect.BadPath(component, written, problem, corrections, false)));
  }
}
