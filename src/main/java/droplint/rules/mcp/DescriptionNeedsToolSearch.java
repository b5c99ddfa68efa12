package droplint.rules.mcp;

import droplint.client.mcp.LongText;
import droplint.client.mcp.Overflow;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A tool description that arrives whole only while tool search is on. */
final class DescriptionNeedsToolSearch extends Rule<LongText.NeedsSearch> {
  DescriptionNeedsToolSearch() {
    super("mcp-description-needs-tool-search", LongText.NeedsSearch.class);
  }

  @Override
  protected Diagnostic describe(LongText.NeedsSearch cause, Wording words) {
    Overflow overflow = cause.overflow();
    String message =
        Cuts.size("the description of tool " + Wording.quote(cause.tool()) + " has", overflow)
            + ", which fits tool search's cap of "
            + Wording.number(cause.caps().search())
            + ", but without tool search Claude Code cuts at "
            + Wording.number(overflow.cap())
            + Cuts.loss(overflow);
    return Cuts.withRemedy(
        Diagnostic.warning(message).withLabel("cut from here without tool search"), cause);
  }
}
