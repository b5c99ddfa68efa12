package droplint.rules.hooks;

import droplint.client.hooks.DiscardedOutput;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.Objects;

/** Text that a hook prints and the model never gets. */
final class HookOutputDiscarded extends Rule<DiscardedOutput> {
  HookOutputDiscarded() {
    super("hook-output-discarded", DiscardedOutput.class);
  }

  @Override
  protected Diagnostic describe(DiscardedOutput cause, Wording words) {
    String event = "`" + cause.event() + "`";
    String flaw =
        switch (cause.reason()) {
          case SILENT_EVENT -> "only prints plain text, which Claude Code discards on " + event;
          case ASYNC -> "is `async`, and Claude Code discards the plain text of such hooks";
          case JSON_OBJECT ->
              "prints one JSON object, which Claude Code takes for a control message";
          case TOP_LEVEL_CONTEXT -> "prints `additionalContext` outside `hookSpecificOutput`";
          case WRONG_EVENT_NAME ->
              "prints `hookSpecificOutput` whose `hookEventName` is not " + event;
          case FAILING_CAT ->
              "exits with 1 because "
                  + words.path(Objects.requireNonNull(cause.missing()))
                  + " does not exist";
        };
    String help =
        switch (cause.reason()) {
          case ASYNC -> "remove `async`";
          case JSON_OBJECT -> "print a heading before the JSON";
          case FAILING_CAT -> "correct the path, or end the command with `; exit 0`";
          default ->
              "print `{\"hookSpecificOutput\": {\"hookEventName\": \""
                  + cause.event()
                  + "\", \"additionalContext\": \"…\"}}` for the model, or `{\"systemMessage\": \"…\"}` for the user";
        };
    String message = "this hook " + flaw + ", so the model gets none of its output";
    return Diagnostic.warning(message).withHelp(help).inGroup(message);
  }
}
