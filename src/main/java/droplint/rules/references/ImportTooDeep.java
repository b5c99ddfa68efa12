package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.util.List;

/** An import at the end of a chain that is already as long as Claude Code follows. */
final class ImportTooDeep extends Rule<ImportCause.TooDeep> {
  ImportTooDeep() {
    super("import-too-deep", ImportCause.TooDeep.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.TooDeep cause, Wording words) {
    List<Span> route = cause.route();
    Diagnostic diagnostic =
        Diagnostic.error(
                words.path(cause.target())
                    + " is "
                    + Wording.count(route.size() + 1L, "import")
                    + " away from "
                    + words.path(route.get(0).path())
                    + " and Claude Code follows "
                    + route.size()
                    + ", so it does not load")
            .withHelp("import it from a file earlier in the chain");
    for (int hop = 0; hop < route.size(); hop++) {
      diagnostic = diagnostic.withRelated(route.get(hop), "import " + (hop + 1));
    }
    return diagnostic;
  }
}
