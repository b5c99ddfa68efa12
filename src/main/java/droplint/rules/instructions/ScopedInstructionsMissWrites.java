package droplint.rules.instructions;

import droplint.client.instructions.MissesWrites;
import droplint.client.instructions.Route;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;

/** A file that loads when the model reads a file, but not when it creates one. */
final class ScopedInstructionsMissWrites extends Rule<MissesWrites> {
  ScopedInstructionsMissWrites() {
    super("scoped-instructions-miss-writes", MissesWrites.class);
  }

  @Override
  protected Diagnostic describe(MissesWrites cause, Wording words) {
    String loss =
        words.path(cause.span().path())
            + " loads only on a Read, so a file that is created without one is written without it";
    if (cause.since() != null) {
      String release = "on Claude Code " + words.release() + ", ";
      return Diagnostic.warning(release + loss)
          .withHelp("upgrade to " + cause.since() + " or later, which loads it after a write too")
          .inGroup(release + "nested and scoped instructions do not load on a write");
    }
    Route route = cause.route();
    return Diagnostic.note(loss)
        .withHelp("import it with `@AGENTS.md` from a CLAUDE.md in its folder")
        .withFix(route == null ? null : AgentsMd.importFix(List.of(route), words))
        .inGroup("nested AGENTS.md files load on a Read, but not on a write");
  }
}
