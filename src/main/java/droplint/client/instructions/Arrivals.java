package droplint.client.instructions;

import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether a file that does not load by itself is lost, or reaches the model another way. */
final class Arrivals {
  private final Workspace workspace;
  private final Session session;
  private final Set<Path> accountedFor;
  private @Nullable Map<String, List<Loaded>> filesByStatement;

  /**
   * @param accountedFor the real paths of the files that a hook prints, and of those whose broken
   *     link or import has a finding of its own
   */
  Arrivals(Workspace workspace, Session session, Set<Path> accountedFor) {
    this.workspace = workspace;
    this.session = session;
    this.accountedFor = accountedFor;
  }

  /** Whether the file itself loads, is printed, or has its loss reported elsewhere. */
  boolean covers(Path file) {
    return session.loads(file) || accountedFor.contains(workspace.realPath(file));
  }

  /** Whether anything in a file is missing while the model works in a folder. */
  boolean isLost(Content content, Path folder) {
    Path file = content.source().path();
    if (covers(file)) {
      return false;
    }
    for (String written : content.loneImports()) {
      Path target = workspace.resolve(PathText.folderOf(file), written);
      if (target == null || !covers(target)) {
        return true;
      }
    }
    return missingStatements(content, folder) > 0;
  }

  /** How many of a file's statements are in no file that loads for a folder. */
  int missingStatements(Content content, Path folder) {
    int missing = 0;
    for (String statement : content.statements()) {
      missing += arrives(statement, folder) ? 0 : 1;
    }
    return missing;
  }

  private boolean arrives(String statement, Path folder) {
    for (Loaded file : filesByStatement().getOrDefault(statement, List.of())) {
      // A rule's own scope is the author's choice of when its lines are needed.
      if (file.accompanies(folder) || file.scope() != null) {
        return true;
      }
    }
    return false;
  }

  private Map<String, List<Loaded>> filesByStatement() {
    if (filesByStatement == null) {
      filesByStatement = new HashMap<>();
      for (Loaded file : session.loaded()) {
        for (String statement : file.content().statements()) {
          filesByStatement.computeIfAbsent(statement, key -> new ArrayList<>()).add(file);
        }
      }
    }
    return filesByStatement;
  }
}
