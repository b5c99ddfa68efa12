package droplint.rules.linter;

import droplint.client.Cause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;

/** A baseline entry whose finding is gone. */
public final class BaselineEntryStale extends Rule<BaselineEntryStale.Unmatched> {
  /** An entry that matched no finding. */
  public record Unmatched(@Override Span span, String rule, String path) implements Cause {}

  BaselineEntryStale() {
    super("baseline-entry-stale", Unmatched.class);
  }

  @Override
  protected Diagnostic describe(Unmatched cause, Wording words) {
    return Diagnostic.note(
            "the baseline's entry for "
                + Wording.quote(cause.rule())
                + " in `"
                + cause.path()
                + "` no longer applies")
        .withHelp(
            "delete the entry, or write the baseline again, so that the finding cannot return unseen");
  }
}
