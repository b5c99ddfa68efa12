package droplint.rules.mcp;

import droplint.client.mcp.RejectedTool;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A tool definition with a shape that the client drops. */
final class ToolSchemaRejected extends Rule<RejectedTool> {
  ToolSchemaRejected() {
    super("mcp-tool-schema-rejected", RejectedTool.class);
  }

  @Override
  protected Diagnostic describe(RejectedTool cause, Wording words) {
    String tool = cause.tool().isEmpty() ? "a tool" : "tool " + Wording.quote(cause.tool());
    String field = "`" + cause.field() + "`";
    String subject = cause.field().isEmpty() ? tool : field + " of " + tool;
    String fault =
        switch (cause.reason()) {
          case MISSING -> tool + " has no " + field;
          case WRONG_VALUE -> subject + " is not " + cause.wanted();
          case ROOT_COMBINATOR -> tool + " has " + field + " at the root of its `inputSchema`";
        };
    String others =
        cause.alsoLost() == 0
            ? ""
            : " and the server's " + Wording.count(cause.alsoLost(), "other tool");
    return Diagnostic.error(fault + ", so Claude Code drops the tool" + others)
        .inGroup(cause.field().isEmpty() ? "" : "Claude Code drops these tools for their " + field)
        .withHelp(
            cause.reason() == RejectedTool.Reason.ROOT_COMBINATOR
                ? "keep a plain object at the root, and move the alternatives into a property"
                : "have the server send " + cause.wanted() + " there");
  }
}
