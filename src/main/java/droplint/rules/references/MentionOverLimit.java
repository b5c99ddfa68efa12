package droplint.rules.references;

import droplint.client.references.Attachment;
import droplint.client.references.MentionCause;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A mention of a file that is cut or dropped for its size. */
final class MentionOverLimit extends Rule<MentionCause.OverLimit> {
  MentionOverLimit() {
    super("mention-over-limit", MentionCause.OverLimit.class);
  }

  @Override
  protected Diagnostic describe(MentionCause.OverLimit cause, Wording words) {
    Attachment attachment = cause.attachment();
    String dropped =
        ", so none of it arrives" + (attachment.modelIsTold() ? "" : " and the model is not told");
    if (attachment.fate() == Attachment.Fate.TOO_MANY_BYTES) {
      return Diagnostic.error(
              words.path(cause.target())
                  + " has "
                  + Wording.count(attachment.bytes(), "byte")
                  + " and a mention attaches at most "
                  + Wording.number(attachment.bound())
                  + dropped)
          .withHelp("split the file; neither a `#L` range nor a higher token limit lifts this one");
    }
    String result =
        attachment.fate() == Attachment.Fate.FIRST_LINES
            ? ", so only its first " + Wording.number(attachment.bound()) + " lines arrive"
            : dropped;
    return SizeWording.advise(
        Diagnostic.error(SizeWording.measure(cause, words) + result), cause.limit());
  }
}
