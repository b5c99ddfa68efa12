package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.PathScope;
import droplint.client.hooks.PrintedFile;
import droplint.client.instructions.InstructionFile.Role;
import droplint.syntax.Span;
import droplint.syntax.Tokens;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the instructions that arrive twice. */
final class Duplicates {
  private Duplicates() {}

  static void check(Launch launch, Session session, List<PrintedFile> printed, Ledger ledger) {
    for (PrintedFile print : printed) {
      for (Loaded file : session.loaded()) {
        if (file.isAtStart() && file.realPath().equals(print.file())) {
          ledger.report(
              new LoadedTwice.ByHook(
                  print.command(),
                  print.event(),
                  print.file(),
                  file.isOwn(Role.AGENTS) ? launch.data().since("instructions.agentsMd") : null,
                  Tokens.estimate(file.content().text())));
        }
      }
    }
    if (session.loaded().size() > 1) {
      checkCopies(session.loaded(), ledger);
    }
  }

  private static void checkCopies(Collection<Loaded> files, Ledger ledger) {
    Map<Set<String>, List<Loaded>> byStatements = new HashMap<>();
    for (Loaded file : files) {
      if (!file.content().statements().isEmpty()) {
        List<Loaded> alike = byStatements.get(file.content().statements());
        if (alike == null) {
          alike = new ArrayList<>();
          byStatements.put(file.content().statements(), alike);
        }
        reportFirstCompanion(file, alike, ledger);
        alike.add(file);
      }
    }
  }

  private static void reportFirstCompanion(Loaded file, List<Loaded> alike, Ledger ledger) {
    for (Loaded earlier : alike) {
      if (loadTogether(earlier, file) && !file.givesWayTo(earlier)) {
        // The copy is the one that comes later in a session, or else later in the request.
        boolean isCopy = earlier.isAtStart() || !file.isAtStart();
        Loaded copy = isCopy ? file : earlier;
        ledger.report(
            new LoadedTwice.AsCopy(
                Span.firstLine(copy.content().source()),
                Span.firstLine((isCopy ? earlier : file).content().source()),
                file.realPath().equals(earlier.realPath()),
                Tokens.estimate(copy.content().text())));
        return;
      }
    }
  }

  /** Whether one always comes with the other. Equal files of two packages do not. */
  private static boolean loadTogether(Loaded one, Loaded other) {
    PathScope scope = one.scope();
    PathScope otherScope = other.scope();
    if (scope != null && otherScope != null) {
      return one.owner().folder().equals(other.owner().folder())
          && !Collections.disjoint(scope.patterns(), otherScope.patterns());
    }
    return one.accompanies(other.owner().folder()) || other.accompanies(one.owner().folder());
  }
}
