package droplint.client.references;

import droplint.client.Launch;
import droplint.client.plugins.Plugin;
import droplint.client.skills.Definition;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves the paths in one body, with the variables that the client substitutes there. */
final class MentionPaths {
  private static final String PROJECT_DIR = "CLAUDE_PROJECT_DIR";
  private static final String SKILL_DIR = "CLAUDE_SKILL_DIR";
  private static final String PLUGIN_ROOT = "CLAUDE_PLUGIN_ROOT";

  private final Lookup lookup;
  private final @Nullable Path ownFolder;
  private final boolean inPlugin;

  /** The variables that stand for folders here, the most specific first. */
  private final Map<String, Path> variables = new LinkedHashMap<>();

  /** For a definition's body, or with null for a typed prompt. */
  MentionPaths(Launch launch, @Nullable Definition definition) {
    lookup = new Lookup(launch, launch.folder());
    Plugin plugin = definition == null ? null : definition.plugin();
    inPlugin = plugin != null;
    ownFolder = definition == null ? null : PathText.folderOf(definition.source().path());
    if (definition != null && ownFolder != null && definition.kind() == Definition.Kind.SKILL) {
      variables.put(SKILL_DIR, ownFolder);
    }
    if (plugin != null) {
      variables.put(PLUGIN_ROOT, plugin.root());
    } else if (definition != null) {
      variables.put(PROJECT_DIR, launch.folder());
    }
  }

  Lookup lookup() {
    return lookup;
  }

  /** Whether the path leads into the project or home of whoever installs a plugin. */
  boolean isOutOfSight(String written) {
    return inPlugin && folderOfVariable(written) == null;
  }

  /** The folder that a path's leading variable is replaced by, or null. */
  @Nullable Path folderOfVariable(String written) {
    int close = written.indexOf('}');
    return written.startsWith("${") && close > 0
        ? variables.get(written.substring(2, close))
        : null;
  }

  /** The path as it is looked up. */
  String substitute(String written) {
    Path folder = folderOfVariable(written);
    if (folder == null) {
      return written;
    }
    return (folder.startsWith(lookup.base())
            ? "./" + PathText.relative(lookup.base(), folder)
            : PathText.slashed(folder))
        + written.substring(written.indexOf('}') + 1);
  }

  @Nullable Path file(String written) {
    return isOutOfSight(written) ? null : lookup.file(substitute(written));
  }

  /** The file that a path would name if its leading variable were substituted, which it is not. */
  @Nullable Path fileBehindVariable(String written) {
    String name = Lookup.leadingVariable(written);
    if (name.isEmpty() || folderOfVariable(written) != null) {
      return null;
    }
    Path folder =
        switch (name) {
          case SKILL_DIR -> ownFolder;
          case "HOME" -> inPlugin ? null : lookup.launch().workspace().home();
          default -> variables.get(name);
        };
    return folder == null ? null : lookup.fileAfterVariable(folder, written);
  }

  /** A path to the file through a variable of the skill or plugin, or null if none leads there. */
  @Nullable String spellAsOwn(Path file) {
    for (Map.Entry<String, Path> variable : variables.entrySet()) {
      if (!variable.getKey().equals(PROJECT_DIR) && file.startsWith(variable.getValue())) {
        return "${" + variable.getKey() + "}/" + PathText.relative(variable.getValue(), file);
      }
    }
    return null;
  }

  /** A path that leads to the file wherever the session starts, or null. */
  @Nullable String spell(Path file) {
    String own = spellAsOwn(file);
    Path home = lookup.launch().workspace().home();
    if (own != null || inPlugin) {
      return own;
    }
    if (file.startsWith(lookup.base())) {
      return "${" + PROJECT_DIR + "}/" + PathText.relative(lookup.base(), file);
    }
    return file.startsWith(home) ? "~/" + PathText.relative(home, file) : null;
  }

  /** Whether the path, once substituted, is more than one word. */
  boolean hasSpace(String written) {
    Path folder = folderOfVariable(written);
    return written.contains(" ") || (folder != null && folder.toString().contains(" "));
  }
}
