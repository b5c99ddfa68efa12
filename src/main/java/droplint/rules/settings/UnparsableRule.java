package droplint.rules.settings;

import droplint.client.Scope;
import droplint.client.settings.SettingsUnparsable;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.LostContents;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonFault;
import droplint.workspace.Source;

/** A settings file that the client cannot read as one JSON object. */
final class UnparsableRule extends Rule<SettingsUnparsable> {
  UnparsableRule() {
    super("settings-unparsable", SettingsUnparsable.class);
  }

  @Override
  protected Diagnostic describe(SettingsUnparsable cause, Wording words) {
    Source source = cause.span().source();
    if (cause.reason() instanceof SettingsUnparsable.NotJson notJson) {
      JsonFault fault = notJson.fault();
      return lost(cause, words, "is not strict JSON (" + fault.kind().clause() + ")")
          .withHelp(
              fault.kind() == JsonFault.Kind.COMMENT
                  ? "remove the comment, or keep its text in a key such as `\"//\"`"
                  : "correct the JSON here")
          .withFix(Fix.removeTrailingCommas(fault));
    }
    if (cause.reason() instanceof SettingsUnparsable.NotAnObject other) {
      return lost(cause, words, "holds " + other.kind() + ", not an object")
          .withHelp("put the settings in one `{...}` object");
    }
    if (cause.reason() instanceof SettingsUnparsable.TooLarge large) {
      String size = Wording.count(source.byteCount(), "byte");
      return lost(
              cause, words, "has " + size + ", over the limit of " + Wording.number(large.limit()))
          .withHelp("shorten the file");
    }
    String encoding = source.hasBom() ? "big-endian UTF-16" : "UTF-16 without a byte order mark";
    return lost(cause, words, "is saved as " + encoding)
        .withHelp("save it as UTF-8")
        .withFix(Fix.safe("save the file as UTF-8", new Edit.SaveAsUtf8(source)));
  }

  private static Diagnostic lost(SettingsUnparsable cause, Wording words, String fault) {
    String result =
        cause.scope() == Scope.MANAGED
            ? "refuses to start"
            : "discards the whole file" + LostContents.including(cause.contents());
    return Diagnostic.error(
        words.path(cause.span().path()) + " " + fault + ", so Claude Code " + result);
  }
}
