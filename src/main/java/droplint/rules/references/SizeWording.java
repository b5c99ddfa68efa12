package droplint.rules.references;

import droplint.client.Origin;
import droplint.client.references.MentionCause;
import droplint.client.references.TokenLimit;
import droplint.rules.Diagnostic;
import droplint.rules.Wording;

/** Words a mentioned file's size against the token limit. */
final class SizeWording {
  private SizeWording() {}

  /** "`a.md` has about 30,000 tokens and a mention attaches at most 25,000". */
  static String measure(MentionCause.Sized cause, Wording words) {
    Origin origin = cause.limit().origin();
    return words.path(cause.target())
        + " has about "
        + Wording.count(cause.attachment().tokens(), "token")
        + " and a mention attaches at most "
        + Wording.number(cause.limit().tokens())
        + (origin == null ? "" : " (set in " + words.origin(origin) + ")");
  }

  static Diagnostic advise(Diagnostic diagnostic, TokenLimit limit) {
    Origin origin = limit.origin();
    String variable = "`" + TokenLimit.VARIABLE + "`";
    return (origin == null ? diagnostic : diagnostic.withRelated(origin, "the limit is set here"))
        .withHelp(
            limit.suffixIgnored()
                ? "write " + variable + " in digits: this release ignores a `k`"
                : "split the file, mention a range such as `#L1-500`, or raise " + variable);
  }
}
