package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/** Finds the commands that have the wrong extension or lie in the wrong folder. */
final class StrayCommands {
  private static final List<String> MARKDOWN_EXTENSIONS =
      List.of(".md", ".markdown", ".mdx", ".mdc");

  private StrayCommands() {}

  static void check(Launch launch, ConfigFolder config, SkillLoader loaded, Ledger ledger) {
    Workspace workspace = launch.workspace();
    Path root = config.path().resolve("commands");
    checkLink(launch, root, ledger);
    for (Path file : config.filesIn(workspace, "commands")) {
      if (!workspace.exists(file)) {
        checkLink(launch, file, ledger);
      } else if (!Names.isMarkdown(file) && looksLikeCommand(launch, root, file, loaded)) {
        report(launch, root, root, file, loaded, ledger);
      }
    }
    for (Path folder :
        Strays.lookalikes(
            workspace, config.path(), "commands", List.of("command", "slash-commands"))) {
      for (Path file : workspace.walk(folder)) {
        if (Names.isMarkdown(file) && !loaded.hasFound(file)) {
          report(launch, root, folder, file, loaded, ledger);
        }
      }
    }
  }

  private static void checkLink(Launch launch, Path path, Ledger ledger) {
    NotDiscovered broken = Strays.brokenLink(launch, path, Item.Kind.COMMAND);
    if (broken != null) {
      ledger.lose(Item.Kind.COMMAND, Names.stem(path), path, broken);
    }
  }

  /**
   * A text file may be data for a command, so it needs frontmatter, or a place at the top and no
   * reader.
   */
  private static boolean looksLikeCommand(Launch launch, Path root, Path file, SkillLoader loaded) {
    Path folder = PathText.folderOf(file);
    if (!folder.equals(root) && launch.workspace().exists(folder.resolve(Names.SKILL_FILE))) {
      return false;
    }
    String extension = Names.extension(file);
    Source source = extension.equals(".txt") ? launch.workspace().read(file) : null;
    if (source == null) {
      return MARKDOWN_EXTENSIONS.contains(extension);
    }
    return launch.documents().frontmatter(source).block() != null
        || (folder.equals(root) && readsLikePrompt(source) && !isMentioned(file, loaded));
  }

  /** Lists of packages, words or numbers have no run of words. */
  private static boolean readsLikePrompt(Source source) {
    return Span.firstLine(source).text().strip().contains(" ");
  }

  private static boolean isMentioned(Path file, SkillLoader loaded) {
    for (Skill skill : loaded.skills()) {
      if (skill.definition().source().text().contains(PathText.name(file))) {
        return true;
      }
    }
    return false;
  }

  private static void report(
      Launch launch, Path root, Path folder, Path file, SkillLoader loaded, Ledger ledger) {
    String name = Names.namespace(folder, file) + Names.stem(file);
    if (loaded.hasName(name)
        || Names.isAboutFolder(file)
        || Strays.isSetAside(folder, file)
        || Strays.isGenerated(launch, PathText.folderOf(root), file)) {
      return;
    }
    Path target =
        root.resolve(folder.relativize(file)).resolveSibling(Names.stem(file) + Names.MARKDOWN);
    NotDiscovered.Reason reason =
        folder.equals(root) ? NotDiscovered.Reason.EXTENSION : NotDiscovered.Reason.WRONG_FOLDER;
    ledger.lose(
        Item.Kind.COMMAND,
        name,
        file,
        NotDiscovered.of(
                Strays.spanOf(launch.workspace(), file),
                Item.Kind.COMMAND,
                reason,
                NotDiscovered.Certainty.SURE)
            .belongingAt(file, launch.workspace().exists(target) ? null : target));
  }
}
