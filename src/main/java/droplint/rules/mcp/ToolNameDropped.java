package droplint.rules.mcp;

import droplint.client.mcp.DroppedToolName;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A tool whose full name is too long, or taken. */
final class ToolNameDropped extends Rule<DroppedToolName> {
  ToolNameDropped() {
    super("mcp-tool-name-dropped", DroppedToolName.class);
  }

  @Override
  protected Diagnostic describe(DroppedToolName cause, Wording words) {
    if (cause instanceof DroppedToolName.TooLong name) {
      return Diagnostic.error(
              "with its `mcp__<server>__` prefix, the name of tool "
                  + Wording.quote(name.tool())
                  + " has "
                  + Wording.number(name.length())
                  + " characters where "
                  + Wording.number(name.limit())
                  + " are allowed, so Claude Code drops the tool")
          .withHelp("shorten the name of the tool or of the server");
    }
    var name = (DroppedToolName.Taken) cause;
    return Diagnostic.error(
            "tool "
                + Wording.quote(name.tool())
                + " and the earlier "
                + Wording.quote(name.first().value())
                + " are both sent as "
                + Wording.quote(name.sentAs())
                + ", so Claude Code drops this one")
        .withRelated(name.first().span(), "this one is kept")
        .withHelp("rename one; everything but ASCII letters, digits, `_` and `-` becomes `_`");
  }
}
