package droplint.rules.references;

import droplint.client.references.MentionCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A mention of a file that fits with some tokenizers only. */
final class MentionNearLimit extends Rule<MentionCause.NearLimit> {
  MentionNearLimit() {
    super("mention-near-limit", MentionCause.NearLimit.class);
  }

  @Override
  protected Diagnostic describe(MentionCause.NearLimit cause, Wording words) {
    return SizeWording.advise(
        Diagnostic.warning(
            SizeWording.measure(cause, words)
                + ", so with a model that counts more tokens it is cut or dropped"),
        cause.limit());
  }
}
