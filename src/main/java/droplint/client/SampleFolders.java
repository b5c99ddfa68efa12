package droplint.client;

import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises folders of fixtures and templates, whose configuration no session is meant to load.
 */
final class SampleFolders {
  private static final Set<String> WORDS =
      Set.of(
          "fixture",
          "fixtures",
          "testdata",
          "template",
          "templates",
          "example",
          "examples",
          "sample",
          "samples");

  private final Workspace workspace;
  private final Path root;
  private final Path start;
  private final Set<Path> pluginRoots;

  SampleFolders(Launch launch, Set<Path> pluginRoots) {
    this.workspace = launch.workspace();
    this.root = launch.repository().root();
    this.start = launch.folder();
    this.pluginRoots = pluginRoots;
  }

  /** The outermost such folder between the start and a file, or null. */
  @Nullable Path around(Path file) {
    return between(start, PathText.folderOf(file));
  }

  /** Whether the start itself lies in such a folder of its repository. */
  boolean holdsStart() {
    return between(root, start) != null;
  }

  private @Nullable Path between(Path top, Path folder) {
    if (!folder.startsWith(top)) {
      return null;
    }
    Path reached = top;
    for (Path name : top.relativize(folder)) {
      // A skill or a command may well be called "examples".
      if (name.toString().startsWith(".claude")) {
        return null;
      }
      reached = reached.resolve(name);
      // So may a plugin be called "email-templates": its name counts only as a bare word.
      if (WORDS.contains(name.toString())
          || (isSampleName(name.toString()) && !isPlugin(reached))) {
        return reached;
      }
    }
    return null;
  }

  /** The same for a project or a plugin, whose own name counts. */
  @Nullable Path aroundRoot(Path folder) {
    return between(start, folder);
  }

  private boolean isPlugin(Path folder) {
    return pluginRoots.contains(folder) || workspace.isFolder(folder.resolve(".claude-plugin"));
  }

  /** Takes "fixtures", "__fixtures__", "test-fixtures" and "test_data", but not "sample-rate". */
  private static boolean isSampleName(String name) {
    String words =
        name.toLowerCase(Locale.ROOT).replace('-', ' ').replace('_', ' ').replace('.', ' ').strip();
    return WORDS.contains(words.substring(words.lastIndexOf(' ') + 1)) || words.equals("test data");
  }
}
