package droplint.rules.hooks;

import droplint.client.hookschema.HookFault;
import droplint.client.hookschema.HostDiscarded;
import droplint.rules.Diagnostic;
import droplint.rules.LostContents;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.List;
import java.util.Objects;

/** An invalid or misplaced hook that takes its whole file with it. */
final class HookInvalidDropsFile extends Rule<HostDiscarded> {
  HookInvalidDropsFile() {
    super("hook-invalid-drops-file", HostDiscarded.class);
  }

  @Override
  protected Diagnostic describe(HostDiscarded cause, Wording words) {
    List<HookFault> faults = cause.faults();
    Diagnostic said =
        Diagnostic.error(FaultWording.clause(faults.get(0)) + ", so Claude Code " + result(cause))
            .withHelp(FaultWording.help(faults.get(0)))
            .withFix(FaultWording.fix(faults));
    for (HookFault other : faults.subList(1, Math.min(faults.size(), 5))) {
      said =
          said.withRelated(other.span(), "the same happens because " + FaultWording.clause(other));
    }
    return said;
  }

  private static String result(HostDiscarded cause) {
    if (cause.hooksOnly()) {
      return "drops every hook of this file";
    }
    return switch (cause.host()) {
      case MANAGED_SETTINGS -> "refuses to start";
      case PLUGIN_FILE, PLUGIN_MANIFEST -> "drops the whole plugin, with its skills and commands";
      case SKILL, SUBAGENT -> "does not load this subagent";
      case SETTINGS ->
          "discards the whole file"
              + LostContents.including(Objects.requireNonNull(cause.contents()));
    };
  }
}
