package droplint.rules.skills;

import droplint.client.frontmatter.ValueCut;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** Text in frontmatter that YAML's syntax takes out of its value. */
final class FrontmatterValueCut extends Rule<ValueCut> {
  private static final String QUOTE_IT = "put the value in double quotes";

  FrontmatterValueCut() {
    super("frontmatter-value-cut", ValueCut.class);
  }

  @Override
  protected Diagnostic describe(ValueCut cause, Wording words) {
    String key = Wording.quote(cause.key());
    String lost = Wording.quote(cause.span().text());
    Diagnostic diagnostic =
        switch (cause.reason()) {
          case HASH ->
              Diagnostic.error("` #` starts a YAML comment, so " + key + " loses " + lost)
                  .withHelp(QUOTE_IT);
          case COMMENT ->
              Diagnostic.note(lost + " is a YAML comment and no part of " + key)
                  .withHelp("if the model should see it, " + QUOTE_IT);
          case TAG_OR_ANCHOR ->
              Diagnostic.error(lost + " is read as a YAML tag or anchor, so " + key + " loses it")
                  .withHelp(QUOTE_IT);
          case DASHES, DASHES_BREAK_BLOCK ->
              Diagnostic.error(
                      "`---` closes the frontmatter even inside a line or value, so Claude Code ignores "
                          + lossToDashes(cause))
                  .withLabel("the frontmatter ends here")
                  .withHelp(
                      "reword the text without three dashes in a row; quotes do not protect them");
          case REPEATED_KEY ->
              Diagnostic.error(
                      key + " is set again further down, so Claude Code ignores this value")
                  .withHelp("merge the two values under one key");
        };
    Span winner = cause.winner();
    Rewrite rewrite = cause.rewrite();
    if (winner != null) {
      return diagnostic.withRelated(winner, "this one counts");
    }
    return rewrite == null
        ? diagnostic
        : diagnostic.withFix(Phrases.fix(QUOTE_IT, List.of(rewrite), false));
  }

  private static String lossToDashes(ValueCut cause) {
    if (cause.reason() == ValueCut.Reason.DASHES_BREAK_BLOCK) {
      return "every key, since what is above them does not parse";
    }
    List<String> losses = new ArrayList<>();
    if (!cause.key().isEmpty()) {
      losses.add("the rest of " + Wording.quote(cause.key()));
    }
    for (String key : cause.laterKeys()) {
      losses.add(Wording.quote(key));
    }
    return losses.isEmpty() ? "what follows" : Wording.list(losses);
  }
}
