package droplint.rules.instructions;

import droplint.client.instructions.LoadedTwice;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** Instructions that reach the model twice. */
final class InstructionsLoadedTwice extends Rule<LoadedTwice> {
  InstructionsLoadedTwice() {
    super("instructions-loaded-twice", LoadedTwice.class);
  }

  @Override
  protected Diagnostic describe(LoadedTwice cause, Wording words) {
    String cost =
        ", so the model gets its text twice (about " + Wording.count(cause.tokens(), "token") + ")";
    if (cause instanceof LoadedTwice.ByHook hook) {
      String since = hook.since() == null ? "" : " since " + hook.since();
      return Diagnostic.warning(
              "this "
                  + hook.event()
                  + " hook prints "
                  + words.path(hook.file())
                  + ", which Claude Code loads anyway"
                  + since
                  + cost)
          .withLabel("prints a second copy")
          .withHelp(
              "stop printing the file"
                  + (since.isEmpty()
                      ? ""
                      : "; a CLAUDE.md with the line `@AGENTS.md` serves older releases too"));
    }
    var copy = (LoadedTwice.AsCopy) cause;
    String original = words.path(copy.original().path());
    return Diagnostic.warning(
            words.path(copy.span().path())
                + (copy.linked() ? " is the same file as " : " has the same lines as ")
                + original
                + " and both load"
                + cost)
        .withRelated(copy.original(), "the first copy")
        .withHelp(copy.linked() ? "remove the link" : "delete one of the two")
        .inGroup("instruction files load together with a copy of themselves");
  }
}
