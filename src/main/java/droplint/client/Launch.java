package droplint.client;

import droplint.syntax.Node;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One start of Claude Code.
 *
 * @param folder where it is started, with links resolved
 * @param model the model that droplint's configuration names; it beats settings and environment
 */
public record Launch(
    Workspace workspace,
    Documents documents,
    ClientData data,
    Path folder,
    @Nullable String model) {
  public static Launch of(
      Workspace workspace, Path folder, Release release, @Nullable String model) {
    var data = new ClientData(release);
    return new Launch(workspace, new Documents(workspace, data), data, folder, model);
  }

  /** The same start in another folder. */
  public Launch in(Path otherFolder) {
    return new Launch(workspace, documents, data, otherFolder, model);
  }

  /** The same start on another state of the files. */
  public Launch on(Workspace otherWorkspace) {
    return of(otherWorkspace, folder, data.release(), model);
  }

  /**
   * Does work on this start while files are still being listed, and again if that was too early.
   */
  public <T> T eagerly(Function<Launch, T> work) {
    return repository()
        .aheadOfListing(() -> work.apply(this), () -> work.apply(on(workspace.with(Map.of()))));
  }

  public Repository repository() {
    return workspace.repository();
  }

  /** The user's configuration folder: {@code ~/.claude}, unless a variable moves it. */
  public Path userFolder() {
    Path moved = movedUserFolder();
    return moved != null ? moved : workspace.home().resolve(".claude");
  }

  /** The user's {@code .claude.json}: approvals, usage counts and personal MCP servers. */
  public @Nullable Node userState() {
    Path moved = movedUserFolder();
    Source source =
        workspace.read((moved != null ? moved : workspace.home()).resolve(".claude.json"));
    return source == null ? null : documents.json(source).root();
  }

  /** This project's part of {@link #userState}. */
  public @Nullable Node projectState() {
    Node state = userState();
    return state == null
        ? null
        : state.get(
            "projects", PathText.slashed(repository().isGit() ? repository().root() : folder));
  }

  /** Files and folders of this name in or below the start folder, outside ignored folders. */
  public List<Path> find(String name) {
    List<Path> found = new ArrayList<>();
    for (Path path : repository().find(name)) {
      if (path.startsWith(folder)) {
        found.add(path);
      }
    }
    return found;
  }

  private @Nullable Path movedUserFolder() {
    String written = workspace.variable("CLAUDE_CONFIG_DIR");
    return written == null || written.isEmpty() ? null : workspace.resolve(folder, written);
  }
}
