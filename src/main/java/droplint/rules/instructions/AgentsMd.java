package droplint.rules.instructions;

import droplint.client.instructions.Purpose;
import droplint.client.instructions.Route;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Wording and fixes that the rules about AGENTS.md share. */
final class AgentsMd {
  private AgentsMd() {}

  /** Adds each import, making its file where there is none; null without any. */
  static @Nullable Fix importFix(List<Route> routes, Wording words) {
    List<Edit> edits = new ArrayList<>();
    List<String> files = new ArrayList<>();
    for (Route route : routes) {
      Span place = route.place();
      edits.add(
          place == null
              ? new Edit.Create(route.file(), route.reference() + "\n")
              : new Edit.Replace(place, route.reference() + place.source().lineEnd().repeat(2)));
      files.add(words.path(route.file()));
    }
    return edits.isEmpty()
        ? null
        : new Fix("import AGENTS.md from " + Wording.list(files), true, edits);
  }

  static String advice(Route route, Wording words) {
    String file = words.path(route.file());
    return route.place() == null
        ? "create " + file + " with the line `" + route.reference() + "`"
        : "add the line `" + route.reference() + "` to " + file;
  }

  /** Makes the loss of a file that is no directory guide a note, and says why. */
  static Diagnostic weigh(Diagnostic loss, Purpose purpose) {
    String remark =
        switch (purpose) {
          case GUIDE -> "";
          case POINTER -> "only points to CLAUDE.md";
          case PACKAGED -> "looks like part of a skill or plugin";
          case OTHER_TOOL -> "looks like another tool's file";
          case DOCUMENTATION -> "looks like a documentation page";
        };
    return remark.isEmpty()
        ? loss
        : Diagnostic.note(loss.message() + "; it " + remark + ", so this may be as intended")
            .withHelp(loss.help())
            .inGroup("AGENTS.md files that are no directory guides do not load");
  }
}
