package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the searches for misplaced skills, commands and subagents share. */
final class Strays {
  private static final int MAX_LINK_BYTES = 1024;

  private Strays() {}

  /** The folders whose name was meant to be this one. On some disks another letter case works. */
  static List<Path> lookalikes(
      Workspace workspace, Path config, String name, List<String> misspellings) {
    List<Path> children = workspace.list(config);
    Path proper = config.resolve(name);
    boolean anyCaseWorks = workspace.exists(proper) && !children.contains(proper);
    List<Path> found = new ArrayList<>();
    for (Path child : children) {
      String written = PathText.name(child);
      String lower = written.toLowerCase(Locale.ROOT);
      if (misspellings.contains(lower)
          || (lower.equals(name) && !written.equals(name) && !anyCaseWorks)) {
        found.add(child);
      }
    }
    return found;
  }

  /** Whether git ignores this path in particular, as it does what an installer unpacks. */
  static boolean isGenerated(Launch launch, Path config, Path path) {
    Repository repository = launch.repository();
    return repository.contains(path)
        && repository.isIgnored(path)
        && !repository.isIgnored(config)
        && (launch.workspace().isFolder(path) || !repository.isTracked(path));
  }

  /** A link that leads nowhere, or that git has checked out as a file holding its target. */
  static @Nullable NotDiscovered brokenLink(Launch launch, Path path, Item.Kind kind) {
    Workspace workspace = launch.workspace();
    Path folder = PathText.folderOf(path);
    Path target = workspace.exists(path) ? null : workspace.linkTarget(path);
    if (target != null) {
      Path end = folder.resolve(target).normalize();
      return NotDiscovered.of(
          Span.of(path),
          kind,
          NotDiscovered.Reason.DANGLING_LINK,
          mayAppearLater(launch, end)
              ? NotDiscovered.Certainty.POSSIBLE
              : NotDiscovered.Certainty.SURE);
    }
    boolean mayBeLink =
        workspace.isFile(path) && !Names.isMarkdown(path) && workspace.size(path) <= MAX_LINK_BYTES;
    Source source = mayBeLink ? workspace.read(path) : null;
    Path named =
        source == null || !source.text().contains("/")
            ? null
            : workspace.resolve(folder, source.text().strip());
    return source != null && named != null && workspace.isFolder(named)
        ? NotDiscovered.of(
            Span.firstLine(source),
            kind,
            NotDiscovered.Reason.LINK_AS_TEXT,
            NotDiscovered.Certainty.SURE)
        : null;
  }

  /** Whether a set-up step may create a path: git ignores it, or it is in an empty submodule. */
  static boolean mayAppearLater(Launch launch, Path path) {
    Workspace workspace = launch.workspace();
    Path existing = path;
    while (existing.getParent() != null && !workspace.exists(existing)) {
      existing = PathText.folderOf(existing);
    }
    Repository repository = launch.repository();
    return repository.contains(path)
        && (repository.isIgnored(path.resolve(Names.SKILL_FILE))
            || (workspace.list(existing).isEmpty()
                && workspace.exists(repository.root().resolve(".gitmodules"))));
  }

  static Span spanOf(Workspace workspace, Path file) {
    Source source = workspace.read(file);
    return source == null ? Span.of(file) : Span.firstLine(source);
  }

  /** Whether a folder between a root and a file marks the file as out of use. */
  static boolean isSetAside(Path root, Path file) {
    for (Path name : root.relativize(file)) {
      if (Names.isSetAside(name.equals(file.getFileName()) ? Names.stem(file) : name.toString())) {
        return true;
      }
    }
    return false;
  }
}
