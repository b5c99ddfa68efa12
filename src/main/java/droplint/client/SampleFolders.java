package droplint.client;

import droplint.workspace.PathText;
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

  private final Path start;

  SampleFolders(Path start) {
    this.start = start;
  }

  /** The outermost such folder between the start and a file, or null. */
  @Nullable Path around(Path file) {
    Path folder = PathText.folderOf(file);
    if (!folder.startsWith(start)) {
      return null;
    }
    Path reached = start;
    for (Path name : start.relativize(folder)) {
      // A skill or a command may well be called "examples".
      if (name.toString().startsWith(".claude")) {
        return null;
      }
      reached = reached.resolve(name);
      if (isSampleName(name.toString())) {
        return reached;
      }
    }
    return null;
  }

  /** A plugin may well be called "email-templates", so its own name counts only as a bare word. */
  @Nullable Path aroundPlugin(Path root) {
    Path above = around(root);
    return above == null && !root.equals(start) && WORDS.contains(PathText.name(root))
        ? root
        : above;
  }

  /** Takes "fixtures", "__fixtures__", "test-fixtures" and "test_data", but not "sample-rate". */
  private static boolean isSampleName(String name) {
    String words =
        name.toLowerCase(Locale.ROOT).replace('-', ' ').replace('_', ' ').replace('.', ' ').strip();
    return WORDS.contains(words.substring(words.lastIndexOf(' ') + 1)) || words.equals("test data");
  }
}
