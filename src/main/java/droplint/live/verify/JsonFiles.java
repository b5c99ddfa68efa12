package droplint.live.verify;

import droplint.client.Launch;
import droplint.syntax.Node;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads JSON files that may be absent or broken. */
final class JsonFiles {
  private JsonFiles() {}

  static @Nullable Node read(Launch launch, Path file) {
    Source source = launch.workspace().read(file);
    return source == null ? null : launch.documents().json(source).root();
  }

  static List<Node.Entry> entriesOf(@Nullable Node node) {
    return node == null ? List.of() : node.entries();
  }
}
