package droplint.rules.instructions;

import droplint.client.instructions.HookMissesAgentsMd;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** An {@code InstructionsLoaded} hook on a release that does not fire it for AGENTS.md. */
final class InstructionsLoadedHookMissesAgentsMd extends Rule<HookMissesAgentsMd> {
  InstructionsLoadedHookMissesAgentsMd() {
    super("instructions-loaded-hook-misses-agents-md", HookMissesAgentsMd.class);
  }

  @Override
  protected Diagnostic describe(HookMissesAgentsMd cause, Wording words) {
    List<String> files = new ArrayList<>();
    for (Path file : cause.files()) {
      files.add(words.path(file));
    }
    return Diagnostic.warning(
            "Claude Code "
                + words.release()
                + " loads "
                + Wording.list(files)
                + " without firing this `InstructionsLoaded` hook")
        .withHelp(
            "upgrade to "
                + cause.since()
                + " or later, or put a CLAUDE.md with the line `@AGENTS.md` beside each AGENTS.md");
  }
}
