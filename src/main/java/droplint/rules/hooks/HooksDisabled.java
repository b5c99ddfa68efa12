package droplint.rules.hooks;

import droplint.client.hooks.SwitchedOff;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** Hooks that a setting or a variable stops. */
final class HooksDisabled extends Rule<SwitchedOff> {
  HooksDisabled() {
    super("hooks-disabled", SwitchedOff.class);
  }

  @Override
  protected Diagnostic describe(SwitchedOff cause, Wording words) {
    String flaw = "`" + cause.name() + "` is set in " + words.origin(cause.origin());
    return Diagnostic.warning(
            flaw
                + ", so Claude Code does not run the "
                + Wording.count(cause.hooks(), "hook")
                + " in this file")
        .withRelated(cause.origin(), "switched off here")
        .withHelp("remove the switch, or the hooks")
        .inGroup(flaw + ", so hooks do not run");
  }
}
