package droplint.client.instructions;

import droplint.client.Launch;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What an AGENTS.md is there for. Only the loss of a guide is worth an error. */
public enum Purpose {
  /** Instructions for working in its folder. */
  GUIDE,
  /** It only sends other tools to CLAUDE.md. */
  POINTER,
  /** Reference text that is shipped in a skill or plugin. */
  PACKAGED,
  /** It lies in another tool's dot folder. */
  OTHER_TOOL,
  /** A documentation page about agents. */
  DOCUMENTATION;

  private static final String MANIFEST = ".claude-plugin/plugin.json";

  /** In these folders of a plugin every Markdown file is a component, as a CLAUDE.md would be. */
  private static final List<String> COMPONENT_FOLDERS =
      List.of("agents", "commands", "output-styles");

  private static final List<String> DOCUMENTATION_FOLDERS = List.of("docs", "doc", "documentation");
  private static final List<String> GUIDE_WORDS = List.of("agents.md", "guid", "instruct", "rules");

  static Purpose of(Launch launch, InstructionFile file, Content content) {
    if (isPointer(content)) {
      return POINTER;
    }
    Workspace workspace = launch.workspace();
    // Where letter case is ignored, a page named agents.md is found as well.
    if (file.nested() && !Places.isSpeltAs(workspace, file.path())) {
      return DOCUMENTATION;
    }
    for (Path folder = file.folder();
        !launch.folder().startsWith(folder);
        folder = PathText.folderOf(folder)) {
      String name = PathText.name(folder);
      if (workspace.isFile(folder.resolve("SKILL.md"))
          || workspace.isFile(folder.resolve(MANIFEST))
          || (COMPONENT_FOLDERS.contains(name)
              && workspace.isFile(folder.resolveSibling(MANIFEST)))) {
        return PACKAGED;
      }
      if (name.startsWith(".") && !name.equals(".github")) {
        return name.equals(Places.CONFIG_FOLDER) ? PACKAGED : OTHER_TOOL;
      }
      if (DOCUMENTATION_FOLDERS.contains(name) && isPage(file, content)) {
        return DOCUMENTATION;
      }
    }
    return GUIDE;
  }

  private static boolean isPointer(Content content) {
    for (String statement : content.statements()) {
      if (!statement.contains("CLAUDE.md")) {
        return false;
      }
    }
    return content.statements().size() == 1;
  }

  /** A page has a site's title, is a translation, or has agents as its subject. */
  private static boolean isPage(InstructionFile file, Content content) {
    if (content.frontmatter().keys().get("title") != null
        || PathText.name(file.folder()).matches("[a-z]{2}[-_][A-Z][A-Za-z]{1,3}")) {
      return true;
    }
    String title = content.title().toLowerCase(Locale.ROOT);
    for (String word : GUIDE_WORDS) {
      if (title.contains(word)) {
        return false;
      }
    }
    return title.contains("agent");
  }
}
