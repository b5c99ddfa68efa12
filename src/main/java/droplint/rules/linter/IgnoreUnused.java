package droplint.rules.linter;

import droplint.client.Cause;
import droplint.rules.Area;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;
import java.util.Objects;
import java.util.Set;

/** An ignore that silences nothing. */
public final class IgnoreUnused extends Rule<IgnoreUnused.Idle> {
  /** An ignore for which no finding came. */
  public record Idle(@Override Span span, String rule) implements Cause {}

  IgnoreUnused() {
    super("ignore-unused", Idle.class);
  }

  @Override
  protected Diagnostic describe(Idle cause, Wording words) {
    Set<String> known = Area.byRuleId().keySet();
    if (known.contains(cause.rule())) {
      return Diagnostic.note(
              "this ignore silences nothing: `" + cause.rule() + "` has no finding here")
          .withHelp("remove it");
    }
    return Diagnostic.note(
            "this ignore silences nothing: there is no rule "
                + Wording.quote(cause.rule())
                + Objects.requireNonNullElse(Wording.suggestion(cause.rule(), known), ""))
        .withHelp("correct the id, and put a colon before the reason");
  }
}
