package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.syntax.Frontmatter;
import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the subagents that have the wrong extension or lie in the wrong folder. */
final class StraySubagents {
  private final Launch launch;
  private final ConfigFolder config;
  private final Ledger ledger;
  private final Set<String> loadedNames = new HashSet<>();

  private StraySubagents(Launch launch, ConfigFolder config, Ledger ledger) {
    this.launch = launch;
    this.config = config;
    this.ledger = ledger;
  }

  static void check(
      Launch launch, ConfigFolder config, Collection<Definition> loaded, Ledger ledger) {
    var strays = new StraySubagents(launch, config, ledger);
    for (Definition agent : loaded) {
      strays.loadedNames.add(agent.name());
      strays.loadedNames.add(Names.stem(agent.source().path()));
    }
    Workspace workspace = launch.workspace();
    Path root = config.path().resolve("agents");
    strays.checkLink(root);
    for (Path file : config.filesIn(workspace, "agents")) {
      if (!workspace.exists(file)) {
        strays.checkLink(file);
      } else if (!Names.isMarkdown(file)) {
        strays.checkFile(root, file, AgentNotLoaded.Reason.EXTENSION);
      }
    }
    for (Path folder :
        Strays.lookalikes(
            workspace, config.path(), "agents", List.of("agent", "subagents", "sub-agents"))) {
      for (Path file : workspace.walk(folder)) {
        strays.checkFile(folder, file, AgentNotLoaded.Reason.WRONG_FOLDER);
      }
    }
  }

  private void checkLink(Path path) {
    NotDiscovered broken =
        launch.workspace().exists(path)
            ? null
            : Strays.brokenLink(launch, path, Item.Kind.SUBAGENT);
    if (broken != null && broken.certainty() == NotDiscovered.Certainty.SURE) {
      ledger.lose(
          Item.Kind.SUBAGENT,
          Names.stem(path),
          path,
          AgentNotLoaded.of(Span.of(path), AgentNotLoaded.Reason.DANGLING_LINK));
    }
  }

  private void checkFile(Path folder, Path file, AgentNotLoaded.Reason reason) {
    if (loadedNames.contains(Names.stem(file)) || Strays.isSetAside(folder, file)) {
      return;
    }
    Node keys = keysOf(file, PathText.folderOf(file).equals(folder));
    if (keys == null || keys.textAt("description") == null) {
      return;
    }
    String name = keys.textAt("name");
    boolean isAgent = name == null ? keys.get("prompt") != null : !loadedNames.contains(name);
    if (isAgent && !Strays.isGenerated(launch, config.path(), file)) {
      ledger.lose(
          Item.Kind.SUBAGENT,
          Names.stem(file),
          file,
          AgentNotLoaded.of(Strays.spanOf(launch.workspace(), file), reason));
    }
  }

  /** Data files count only at the top: below it they are usually a subagent's own material. */
  private @Nullable Node keysOf(Path file, boolean isAtTop) {
    String extension = Names.extension(file);
    boolean isText = List.of(".md", ".markdown", ".mdx", ".mdc", ".txt").contains(extension);
    boolean isData = isAtTop && List.of(".json", ".yaml", ".yml").contains(extension);
    boolean isSmall = launch.workspace().size(file) <= launch.data().number("skills.fileBytes");
    Source source = (isText || isData) && isSmall ? launch.workspace().read(file) : null;
    if (source == null) {
      return null;
    }
    if (extension.equals(".json")) {
      return Json.parse(source).root();
    }
    Node keys = Frontmatter.parse(source, launch.documents().dialect()).keys();
    return isText || !keys.entries().isEmpty() ? keys : Yaml.parse(source).root();
  }
}
