package droplint.rules;

import droplint.client.schema.Mismatch;
import droplint.syntax.Node;
import droplint.syntax.Spelling;
import org.jspecify.annotations.Nullable;

/** Words and repairs a value of the wrong shape, alike in settings and plugin manifests. */
public final class Mismatches {
  private Mismatches() {}

  /** "`verbose` is the string `yes`, not true or false". */
  public static String clause(Mismatch mismatch) {
    String key = Wording.quote(mismatch.key());
    String expected = mismatch.expected().describe();
    return mismatch.isMissing()
        ? key + " is missing (it must be " + expected + ")"
        : key + " is " + found(mismatch) + ", not " + expected;
  }

  public static String help(Mismatch mismatch) {
    if (mismatch.isMissing()) {
      return "add " + Wording.quote(mismatch.key());
    }
    String unquoted = mismatch.unquoted();
    if (unquoted != null) {
      return "write " + Wording.quote(unquoted) + " without the quotes";
    }
    String nearest =
        mismatch.value() instanceof Node.Text text
            ? Spelling.nearest(text.value(), mismatch.expected().choices(), 2)
            : null;
    return nearest != null
        ? "write `" + nearest + "`"
        : "make it " + mismatch.expected().describe() + ", or remove the key";
  }

  /** Takes the quotes off a boolean or number; null if that is not the fault. */
  public static @Nullable Fix unquote(Mismatch mismatch) {
    String unquoted = mismatch.unquoted();
    return unquoted == null
        ? null
        : Fix.safe("remove the quotes", new Edit.Replace(mismatch.span(), unquoted));
  }

  private static String found(Mismatch mismatch) {
    Node value = mismatch.value();
    if (value instanceof Node.Text text && mismatch.expected().expectsWordOrNumber()) {
      return "the string " + Wording.quote(text.value());
    }
    if (value instanceof Node.Numeric || value instanceof Node.Bool) {
      return Wording.quote(value.span().text());
    }
    for (Node item : value.items()) {
      if (item.text() == null) {
        return "a list that holds " + item.kind();
      }
    }
    return value.kind();
  }
}
