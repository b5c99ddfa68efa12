package droplint.rules.mcp;

import droplint.client.mcp.IgnoredCap;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;

/** A value of the length variable that is not plain digits. */
final class DescriptionLimitIgnored extends Rule<IgnoredCap> {
  DescriptionLimitIgnored() {
    super("mcp-description-limit-ignored", IgnoredCap.class);
  }

  @Override
  protected Diagnostic describe(IgnoredCap cause, Wording words) {
    String digits = cause.digits();
    return Diagnostic.warning(
            "`"
                + cause.variable()
                + "` is not a number above zero in plain digits, so Claude Code ignores it and the"
                + " cap of "
                + Wording.number(cause.cap())
                + " characters stays")
        .withHelp("write digits only, with no separator, unit or decimal point")
        .withFix(
            digits == null
                ? null
                : Fix.safe(
                    "remove the separators",
                    new Edit.Replace(cause.span(), JsonWriter.compact(digits))));
  }
}
