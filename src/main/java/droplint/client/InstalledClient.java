package droplint.client;

import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Learns the installed release from where it is installed. The client is never run for this. */
public final class InstalledClient {
  private static final String PACKAGE = "@anthropic-ai/claude-code";

  /** A platform package's binary lies this far below the package that names the release. */
  private static final int LEVELS = 3;

  private InstalledClient() {}

  /** The release of the program at this path, or null if its place does not tell. */
  public static @Nullable Release releaseAt(Workspace workspace, Path program) {
    Path place = workspace.realPath(program);
    for (int level = 0; place != null && level <= LEVELS; level++, place = place.getParent()) {
      Release release = ofPackage(workspace, place);
      if (release == null) {
        // On Windows, npm leaves a shim beside its node_modules instead of a link into it.
        release =
            level == 1 ? ofPackage(workspace, place.resolve("node_modules/" + PACKAGE)) : null;
      }
      if (release == null && isReleaseFolder(PathText.name(PathText.folderOf(place)))) {
        release = Release.parse(PathText.name(place));
      }
      if (release != null) {
        return release;
      }
    }
    return null;
  }

  /** The native installer keeps {@code versions/X.Y.Z}, and Homebrew {@code claude-code/X.Y.Z}. */
  private static boolean isReleaseFolder(String name) {
    return name.equals("versions") || name.startsWith("claude-code");
  }

  private static @Nullable Release ofPackage(Workspace workspace, Path folder) {
    Source source = workspace.read(folder.resolve("package.json"));
    Node manifest = source == null ? null : Json.parse(source).root();
    if (manifest == null
        || !Objects.requireNonNullElse(manifest.textAt("name"), "").startsWith(PACKAGE)) {
      return null;
    }
    return Release.parse(Objects.requireNonNullElse(manifest.textAt("version"), ""));
  }
}
