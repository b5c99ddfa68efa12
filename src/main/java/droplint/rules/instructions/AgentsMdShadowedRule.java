package droplint.rules.instructions;

import droplint.client.instructions.AgentsMdShadowed;
import droplint.client.instructions.Route;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;

/** An AGENTS.md that a CLAUDE file turns off. */
final class AgentsMdShadowedRule extends Rule<AgentsMdShadowed> {
  AgentsMdShadowedRule() {
    super("agents-md-shadowed", AgentsMdShadowed.class);
  }

  @Override
  protected Diagnostic describe(AgentsMdShadowed cause, Wording words) {
    String shadower = words.path(cause.shadower().path());
    String whose =
        switch (cause.sharing()) {
          case SHARED -> "";
          case PERSONAL -> ", which is local to this machine,";
          case OUTSIDE_REPOSITORY -> ", which is outside the repository and local to this machine,";
        };
    String message =
        words.path(cause.span().path())
            + " never loads because "
            + shadower
            + whose
            + " shadows it";
    if (cause.mentioned()) {
      message += "; " + shadower + " only mentions it in prose, which loads nothing";
    }
    if (cause.variant() && cause.missingLines() > 0) {
      message +=
          "; no loaded file has "
              + Wording.number(cause.missingLines())
              + " of its "
              + Wording.count(cause.lines(), "line");
    }
    Route route = cause.route();
    Diagnostic loss =
        Diagnostic.error(message)
            .withLabel("Claude Code does not read this file")
            .withRelated(cause.shadower(), roleOfShadower(cause))
            .withHelp(route == null ? adviceByHand(cause, shadower) : AgentsMd.advice(route, words))
            .withFix(route == null ? null : AgentsMd.importFix(List.of(route), words));
    return AgentsMd.weigh(
        cause.nested() ? loss.inGroup(shadower + " shadows nested AGENTS.md files") : loss,
        cause.purpose());
  }

  private static String roleOfShadower(AgentsMdShadowed cause) {
    if (cause.mentioned()) {
      return "a mention is no import";
    }
    return cause.nested()
        ? "this file turns AGENTS.md off, nested ones too"
        : "this file turns AGENTS.md off";
  }

  private static String adviceByHand(AgentsMdShadowed cause, String shadower) {
    if (cause.variant()) {
      return "keep the shared lines in AGENTS.md only, and import it with `@AGENTS.md`";
    }
    return (cause.sharing() == AgentsMdShadowed.Sharing.OUTSIDE_REPOSITORY
            ? "move " + shadower + " away"
            : "import it with `@AGENTS.md` from a CLAUDE.md in its folder")
        + ", or choose the mode `claude-md-and-agents-md` in your user settings";
  }
}
