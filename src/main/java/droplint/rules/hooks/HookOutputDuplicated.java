package droplint.rules.hooks;

import droplint.client.hooks.RepeatedOutput;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A file that two hooks both pass to the model. */
final class HookOutputDuplicated extends Rule<RepeatedOutput> {
  HookOutputDuplicated() {
    super("hook-output-duplicated", RepeatedOutput.class);
  }

  @Override
  protected Diagnostic describe(RepeatedOutput cause, Wording words) {
    return Diagnostic.warning(
            "another `"
                + cause.event()
                + "` hook already prints "
                + words.path(cause.file())
                + ", so the model gets it twice, at about "
                + Wording.count(cause.tokens(), "token")
                + " each")
        .withRelated(cause.first(), "first printed here")
        .withHelp(
            "remove one of the hooks; Claude Code merges only settings hooks whose commands are spelt alike");
  }
}
