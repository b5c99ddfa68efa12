package droplint.client.plugins;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.plugins.ComponentNotLoaded.Layout;
import droplint.client.plugins.ComponentNotLoaded.Move;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the files in a plugin's folder that are meant as components and that no plugin loads. */
final class StrayFiles {
  private final Launch launch;
  private final Workspace workspace;
  private final Ledger ledger;

  /** Real paths of the files that load, or whose loss is reported already. */
  private final Set<Path> accounted = new HashSet<>();

  private final Set<Path> claimedTargets = new HashSet<>();

  StrayFiles(Launch launch, Ledger ledger, List<Plugin> plugins) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.ledger = ledger;
    for (Plugin plugin : plugins) {
      account(plugin.markdownFiles());
    }
  }

  /** Takes every plugin that loads from this folder. */
  void report(Path root, List<PluginReader.Result> results) {
    Map<Component, Node> replacingLists = new EnumMap<>(Component.class);
    for (PluginReader.Result result : results) {
      replacingLists.putAll(result.replacingLists());
      accountForSkipped(root, result.causes());
    }
    for (Component component : Component.MARKDOWN) {
      Node list = replacingLists.get(component);
      Path folder = root.resolve(component.defaultPath());
      Path beside = root.resolve(PluginFiles.FOLDER).resolve(component.defaultPath());
      for (Path piece : strayPieces(component, beside)) {
        Path target = list == null ? folder.resolve(beside.relativize(piece)) : null;
        misplaced(component, fileOf(piece), Layout.BESIDE_MANIFEST, root, piece, target);
      }
      if (component == Component.SKILL) {
        checkSkills(root, folder, list);
      } else if (list != null) {
        for (Path piece : strayPieces(component, folder)) {
          leftOut(component, piece, root, list);
        }
      }
    }
  }

  /** A file that a misspelt path was meant to name is reported at that path. */
  private void accountForSkipped(Path root, List<Cause> skipped) {
    for (Cause cause : skipped) {
      if (cause instanceof ComponentNotLoaded.TooLarge) {
        account(List.of(cause.span().path()));
      } else if (cause instanceof ComponentNotLoaded.SkippedPath path) {
        String written = path.path().path().value().replace('\\', '/');
        int star = written.indexOf('*');
        Path meant =
            workspace.resolve(
                root, star < 0 ? written : written.substring(0, written.lastIndexOf('/', star)));
        if (meant != null && meant.startsWith(root) && !meant.equals(root)) {
          account(workspace.isFolder(meant) ? workspace.walk(meant) : List.of(meant));
        }
      }
    }
  }

  private void checkSkills(Path root, Path folder, @Nullable Node list) {
    Path rootSkill = root.resolve(PluginFiles.SKILL);
    if (workspace.isFile(rootSkill) && isStray(rootSkill) && !loadsElsewhere(root, rootSkill)) {
      misplaced(Component.SKILL, rootSkill, Layout.AT_ROOT, root, rootSkill, null);
    }
    boolean isOneSkill = workspace.isFile(folder.resolve(PluginFiles.SKILL));
    for (Path child : workspace.list(folder)) {
      Path skill = child.resolve(PluginFiles.SKILL);
      if (isSetAside(child)) {
        continue;
      }
      if (isBrokenLink(child)) {
        ledger.report(new ComponentNotLoaded.DanglingLink(Span.of(child)));
      } else if (!workspace.isFile(skill)) {
        if (!isOneSkill) {
          checkLayout(root, child, list);
        }
      } else if (isStray(skill) && list != null) {
        leftOut(Component.SKILL, child, root, list);
      } else if (isStray(skill)) {
        misplaced(Component.SKILL, skill, Layout.INSIDE_FOLDER_SKILL, root, skill, null);
      }
    }
  }

  /** Looks at a child of {@code skills} that is no skill folder. */
  private void checkLayout(Path root, Path child, @Nullable Node list) {
    String name = PathText.name(child);
    if (!workspace.isFolder(child)) {
      if (isStray(child) && looksLikeSkill(child)) {
        Path target = child.resolveSibling(PluginFiles.withoutExtension(name));
        if (!workspace.isFile(target.resolve(PluginFiles.SKILL))) {
          Path to = list == null ? target.resolve(PluginFiles.SKILL) : null;
          misplaced(Component.SKILL, child, Layout.FLAT_FILE, root, child, to);
        }
      }
      return;
    }
    for (Path file : workspace.list(child)) {
      String fileName = PathText.name(file);
      boolean isMisnamed =
          fileName.equalsIgnoreCase(PluginFiles.SKILL)
              || fileName.equalsIgnoreCase("SKILLS.md")
              || (fileName.equals(name + ".md") && looksLikeSkill(file));
      if (isMisnamed && workspace.isFile(file) && isStray(file)) {
        Path to = list == null ? child.resolve(PluginFiles.SKILL) : null;
        misplaced(Component.SKILL, file, Layout.WRONG_FILE_NAME, root, file, to);
        return;
      }
    }
    for (Path skill : strayPieces(Component.SKILL, child)) {
      if (list != null) {
        leftOut(Component.SKILL, skill, root, list);
      } else {
        Path to = child.resolveSibling(skill.getFileName());
        misplaced(Component.SKILL, fileOf(skill), Layout.TOO_DEEP, root, skill, to);
      }
    }
  }

  /** The skill folders, and the Markdown files outside them, that do not load from a folder. */
  private List<Path> strayPieces(Component component, Path folder) {
    List<Path> pieces = new ArrayList<>();
    Set<Path> entered = new HashSet<>();
    var pending = new ArrayDeque<>(workspace.list(folder));
    while (!pending.isEmpty()) {
      Path path = pending.remove();
      Path skill = path.resolve(PluginFiles.SKILL);
      if (isSetAside(path)) {
        continue;
      }
      if (workspace.isFile(skill)) {
        if (component != Component.SUBAGENT && isStray(skill)) {
          pieces.add(path);
        }
      } else if (workspace.isFolder(path)) {
        if (entered.add(workspace.realPath(path))) {
          pending.addAll(workspace.list(path));
        }
      } else if (component != Component.SKILL && workspace.isFile(path) && isStray(path)) {
        pieces.add(path);
      }
    }
    return pieces;
  }

  /**
   * A root SKILL.md also serves other tools and {@code .claude/skills}, or has a copy that loads.
   */
  private boolean loadsElsewhere(Path root, Path rootSkill) {
    String name = frontmatterText(rootSkill, "name");
    Path copy =
        workspace.resolve(root.resolve("skills"), name == null ? PathText.name(root) : name);
    return PathText.folderOf(root).endsWith(".claude/skills")
        || (copy != null && workspace.isFile(copy.resolve(PluginFiles.SKILL)));
  }

  /** A build or a submodule may still supply the target, and one outside is not ours to judge. */
  private boolean isBrokenLink(Path path) {
    Path target = workspace.exists(path) ? null : workspace.linkTarget(path);
    if (target == null) {
      return false;
    }
    Repository repository = launch.repository();
    Path end = path.resolveSibling(target).normalize();
    return repository.contains(end)
        && !repository.isIgnored(end.resolve(PluginFiles.SKILL))
        && !workspace.exists(repository.root().resolve(".gitmodules"));
  }

  private boolean looksLikeSkill(Path file) {
    return frontmatterText(file, "description") != null;
  }

  private @Nullable String frontmatterText(Path file, String key) {
    Source source = workspace.read(file);
    return source == null ? null : launch.documents().frontmatter(source).keys().textAt(key);
  }

  private boolean isStray(Path file) {
    return PluginFiles.isMarkdown(file)
        && !accounted.contains(workspace.realPath(file))
        && !PluginFiles.isReadme(file)
        && !launch.repository().isIgnored(file);
  }

  private boolean isSetAside(Path path) {
    String name = PathText.name(path).toLowerCase(Locale.ROOT);
    return name.startsWith("_")
        || name.startsWith(".")
        || launch.data().names("plugins.setAsideFolders").contains(name);
  }

  private void misplaced(
      Component component, Path file, Layout layout, Path root, Path piece, @Nullable Path to) {
    Move move =
        to != null && !workspace.exists(to) && claimedTargets.add(to) ? new Move(piece, to) : null;
    account(List.of(file));
    ledger.report(new ComponentNotLoaded.Misplaced(Span.of(file), component, layout, root, move));
  }

  private void leftOut(Component component, Path piece, Path root, Node list) {
    String entry = "./" + PathText.relative(root, piece);
    account(List.of(fileOf(piece)));
    ledger.report(new ComponentNotLoaded.LeftOut(Span.of(fileOf(piece)), component, list, entry));
  }

  private Path fileOf(Path piece) {
    return workspace.isFolder(piece) ? piece.resolve(PluginFiles.SKILL) : piece;
  }

  private void account(Collection<Path> files) {
    for (Path file : files) {
      accounted.add(workspace.realPath(file));
    }
  }
}
