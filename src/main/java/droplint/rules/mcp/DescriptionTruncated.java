package droplint.rules.mcp;

import droplint.client.mcp.LongText;
import droplint.client.mcp.UpFront;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A tool description that is longer than the cap that its tool gets. */
final class DescriptionTruncated extends Rule<LongText.Description> {
  DescriptionTruncated() {
    super("mcp-description-truncated", LongText.Description.class);
  }

  @Override
  protected Diagnostic describe(LongText.Description cause, Wording words) {
    UpFront upFront = cause.upFront();
    String because =
        upFront == null
            ? ""
            : " because `"
                + upFront.setting()
                + "` in "
                + words.origin(upFront.origin())
                + " loads the tool without tool search";
    return Cuts.describe(
        "the description of tool " + Wording.quote(cause.tool()) + " has", cause, because, words);
  }
}
