package droplint.rules.mcp;

import droplint.client.mcp.UnparsableConfig;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonFault;

/** A server file that is not strict UTF-8 JSON. */
final class ConfigUnparsable extends Rule<UnparsableConfig> {
  ConfigUnparsable() {
    super("mcp-config-unparsable", UnparsableConfig.class);
  }

  @Override
  protected Diagnostic describe(UnparsableConfig cause, Wording words) {
    String file = words.path(cause.source().path());
    String loss = ", so Claude Code starts none of its MCP servers";
    JsonFault fault = cause.fault();
    if (fault == null) {
      return Diagnostic.error(file + " is saved as UTF-16" + loss)
          .withHelp("save it as UTF-8")
          .withFix(Fix.safe("save it as UTF-8", new Edit.SaveAsUtf8(cause.source())));
    }
    boolean utf16 = cause.source().encoding().isUtf16();
    return Diagnostic.error(file + " is not strict JSON (" + fault.kind().clause() + ")" + loss)
        .withHelp(
            "write strict JSON, with no comments or trailing commas"
                + (utf16 ? ", and save it as UTF-8" : ""))
        .withFix(utf16 ? null : Fix.removeTrailingCommas(fault));
  }
}
