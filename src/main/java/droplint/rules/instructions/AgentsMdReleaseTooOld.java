package droplint.rules.instructions;

import droplint.client.instructions.AgentsMdUnsupported;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An AGENTS.md on a release that does not read it. */
final class AgentsMdReleaseTooOld extends Rule<AgentsMdUnsupported> {
  AgentsMdReleaseTooOld() {
    super("agents-md-release-too-old", AgentsMdUnsupported.class);
  }

  @Override
  protected Diagnostic describe(AgentsMdUnsupported cause, Wording words) {
    String client = "Claude Code " + words.release();
    String file = words.path(cause.span().path());
    Diagnostic loss =
        cause.behindFlag()
            ? Diagnostic.warning(client + " loads " + file + " only if a remote feature flag is on")
            : Diagnostic.error(client + " does not read AGENTS.md, so " + file + " never loads");
    return AgentsMd.weigh(
        loss.withHelp(
                "upgrade to "
                    + cause.since()
                    + " or later, or put a CLAUDE.md with the line `@AGENTS.md` beside each one")
            .withFix(AgentsMd.importFix(cause.routes(), words))
            .inGroup(client + " is too old for AGENTS.md"),
        cause.purpose());
  }
}
