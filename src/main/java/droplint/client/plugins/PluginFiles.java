package droplint.client.plugins;

import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.Locale;

/** The file names that the client gives a meaning in a plugin. */
final class PluginFiles {
  static final String FOLDER = ".claude-plugin";
  static final String MANIFEST = "plugin.json";
  static final String MARKETPLACE = "marketplace.json";
  static final String SKILL = "SKILL.md";

  private PluginFiles() {}

  static Path manifestOf(Path root) {
    return root.resolve(FOLDER).resolve(MANIFEST);
  }

  static Path marketplaceOf(Path folder) {
    return folder.resolve(FOLDER).resolve(MARKETPLACE);
  }

  /** Unlike a project's, a plugin's files may end in {@code .MD} too. */
  static boolean isMarkdown(Path file) {
    return PathText.name(file).toLowerCase(Locale.ROOT).endsWith(".md");
  }

  static boolean isReadme(Path file) {
    return PathText.name(file).toLowerCase(Locale.ROOT).startsWith("readme");
  }

  static String withoutExtension(String name) {
    return name.endsWith(".md") ? name.substring(0, name.length() - ".md".length()) : name;
  }
}
