package droplint.rules.references;

import droplint.client.references.MentionCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A mention that comes after as many {@code @words} as Claude Code looks up. */
final class MentionCountOverLimit extends Rule<MentionCause.PastCount> {
  MentionCountOverLimit() {
    super("mention-count-over-limit", MentionCause.PastCount.class);
  }

  @Override
  protected Diagnostic describe(MentionCause.PastCount cause, Wording words) {
    String limit = "Claude Code looks up the first " + cause.maxCount();
    return Diagnostic.error(
            Wording.quote(cause.span().text())
                + " is distinct `@` word number "
                + Wording.number(cause.position())
                + " and "
                + limit
                + ", so "
                + words.path(cause.target())
                + " is not attached")
        .withHelp("move it up, or remove other `@` words; those that name no file count too")
        .inGroup(limit + " distinct `@` words of " + words.path(cause.span().path()));
  }
}
