package droplint.rules.hooks;

import droplint.client.hooks.CannotBlock;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A hook that refuses in a way that Claude Code does not act on. */
final class HookGuardCannotBlock extends Rule<CannotBlock> {
  HookGuardCannotBlock() {
    super("hook-guard-cannot-block", CannotBlock.class);
  }

  @Override
  protected Diagnostic describe(CannotBlock cause, Wording words) {
    String flaw =
        switch (cause.reason()) {
          case ASYNC -> "is `async`, and Claude Code does not wait for it";
          case EXITS_WITH_ONE -> "refuses with exit code 1, and only 2 blocks";
          case TOP_LEVEL_PERMISSION_DECISION ->
              "prints `permissionDecision` outside `hookSpecificOutput`, where Claude Code ignores it";
          case DECISION_DENY ->
              "prints `\"decision\": \"deny\"`, which Claude Code rejects as invalid";
          case NO_EVENT_NAME ->
              "prints `hookSpecificOutput` without `hookEventName`, which Claude Code rejects as invalid";
        };
    String help =
        switch (cause.reason()) {
          case ASYNC -> "remove `async`";
          case EXITS_WITH_ONE -> "exit with 2 to refuse";
          default ->
              "write the reason to stderr and exit with 2, or put the decision in `hookSpecificOutput`"
                  + " beside `\"hookEventName\": \""
                  + cause.event()
                  + "\"`";
        };
    Diagnostic said =
        Diagnostic.warning(
                "this `" + cause.event() + "` hook " + flaw + ", so the action goes ahead")
            .withHelp(help);
    return cause.inScript() == null
        ? said
        : said.withRelated(cause.inScript(), "this does not block");
  }
}
