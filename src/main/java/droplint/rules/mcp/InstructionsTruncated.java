package droplint.rules.mcp;

import droplint.client.mcp.LongText;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** Server instructions that are longer than the cap. */
final class InstructionsTruncated extends Rule<LongText.ServerInstructions> {
  InstructionsTruncated() {
    super("mcp-instructions-truncated", LongText.ServerInstructions.class);
  }

  @Override
  protected Diagnostic describe(LongText.ServerInstructions cause, Wording words) {
    return Cuts.describe("the MCP server's `instructions` have", cause, "", words);
  }
}
