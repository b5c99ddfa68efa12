package droplint.rules.skills;

import droplint.client.skills.Definition;
import droplint.client.skills.Shadowed;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.util.Locale;

/** A skill, command or subagent that loses its name to another file. */
final class DefinitionShadowed extends Rule<Shadowed> {
  DefinitionShadowed() {
    super("definition-shadowed", Shadowed.class);
  }

  @Override
  protected Diagnostic describe(Shadowed cause, Wording words) {
    Definition winner = cause.winner();
    String rival = winner.scope().word() + " " + noun(winner);
    return Diagnostic.warning(
            noun(cause.loser())
                + " "
                + Wording.quote(cause.loser().name())
                + " does not load because the "
                + rival
                + " "
                + words.path(winner.source().path())
                + " has the same name")
        .withRelated(Span.of(winner.source().path()), "Claude Code uses this one")
        .withHelp("rename or delete one of the two")
        .inGroup(
            "a " + noun(cause.loser()) + " does not load when a " + rival + " has the same name");
  }

  private static String noun(Definition definition) {
    return definition.kind().name().toLowerCase(Locale.ROOT);
  }
}
