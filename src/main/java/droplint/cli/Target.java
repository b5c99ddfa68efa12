package droplint.cli;

import droplint.rules.Wording;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One start to check.
 *
 * @param files the files, or folders of configuration, that findings must involve; none for a start
 *     folder
 */
record Target(Path folder, List<Path> files) {
  /** One target for each folder argument, and one for the files of each repository. */
  static List<Target> of(Arguments arguments, Console console) {
    List<String> written = new ArrayList<>(arguments.operands());
    written.addAll(arguments.afterDashes());
    Set<Path> folders = new LinkedHashSet<>();
    Map<Path, List<Path>> filesByFolder = new LinkedHashMap<>();
    for (String word : written.isEmpty() ? List.of(".") : written) {
      refuseMistypedCommand(word, arguments);
      Path path = arguments.existing(word);
      Path project =
          Files.isDirectory(path)
              ? configuredBy(path, console.folder())
              : projectOf(path, console.folder());
      if (project == null) {
        folders.add(path);
      } else {
        filesByFolder.putIfAbsent(project, new ArrayList<>());
        filesByFolder.get(project).add(path);
      }
    }
    List<Target> targets = new ArrayList<>();
    for (Path folder : folders) {
      targets.add(new Target(folder, List.of()));
    }
    for (var entry : filesByFolder.entrySet()) {
      targets.add(new Target(entry.getKey(), entry.getValue()));
    }
    return targets;
  }

  /**
   * The folder that a repository's {@code .claude/skills} or the like configures, else null.
   * Whoever names it means its files, not a start among them.
   */
  private static @Nullable Path configuredBy(Path folder, Path currentFolder) {
    Path root = currentFolder.startsWith(folder) ? null : Repository.enclosingRoot(folder);
    if (root == null) {
      return null;
    }
    Path reached = root;
    for (Path name : root.relativize(folder)) {
      if (List.of(".claude", ".claude-plugin").contains(name.toString())) {
        return reached;
      }
      reached = reached.resolve(name);
    }
    return null;
  }

  private static void refuseMistypedCommand(String word, Arguments arguments) {
    if (Files.exists(arguments.toPath(word), LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    String advice =
        List.of("help", "check").contains(word)
            ? "; see `--help`"
            : Wording.suggestion(word, Main.COMMANDS);
    if (advice != null && !Main.COMMANDS.contains(word)) {
      throw new UsageException("`" + word + "` is neither a path nor a command" + advice);
    }
  }

  /**
   * The file's repository. Without one: the current folder, or else the folder that it configures.
   */
  private static Path projectOf(Path file, Path currentFolder) {
    Path root = Repository.enclosingRoot(PathText.folderOf(file));
    if (root != null) {
      return root;
    }
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      if (PathText.name(folder).startsWith(".claude")) {
        return PathText.folderOf(folder);
      }
    }
    return file.startsWith(currentFolder) ? currentFolder : PathText.folderOf(file);
  }
}
