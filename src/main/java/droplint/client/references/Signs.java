package droplint.client.references;

import droplint.syntax.AtPath;
import droplint.syntax.Span;
import droplint.workspace.Workspace;
import java.util.List;

/** Reads a body's {@code @} signs within droplint's limits, and says so when it is past them. */
final class Signs {
  private static final int MAX_SIGNS = 20_000;

  private Signs() {}

  static List<Integer> in(Span body, Workspace workspace) {
    List<Integer> signs = AtPath.signsIn(body);
    if (signs.size() <= MAX_SIGNS) {
      return signs;
    }
    workspace.giveUp(body.path(), "it has more than droplint's limit of 20,000 `@` words");
    return List.of();
  }
}
