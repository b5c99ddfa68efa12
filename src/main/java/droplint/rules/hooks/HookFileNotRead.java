package droplint.rules.hooks;

import droplint.client.hooks.UnreadHooks;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonFault;
import droplint.workspace.Source;
import java.util.Objects;

/** A file of hooks that Claude Code does not read, or cannot. */
final class HookFileNotRead extends Rule<UnreadHooks> {
  private static final String LOSS = ", so none of its hooks run";

  HookFileNotRead() {
    super("hook-file-not-read", UnreadHooks.class);
  }

  @Override
  protected Diagnostic describe(UnreadHooks cause, Wording words) {
    Source source = cause.span().source();
    String file = words.path(source.path());
    return switch (cause.reason()) {
      case IN_CLAUDE_FOLDER ->
          unread(
              cause,
              "Claude Code never reads " + file,
              "move the hooks under `hooks` in `.claude/settings.json`");
      case NOT_NAMED_BY_PLUGIN ->
          unread(
              cause,
              "Claude Code does not read "
                  + file
                  + " because the plugin's manifest does not name it",
              "move the hooks to `hooks/hooks.json`, or name the file under `hooks` in the manifest");
      case WRAPPED_INLINE ->
          Diagnostic.error("the manifest's `hooks` has a second `hooks` around its events" + LOSS)
              .withHelp(
                  "put the events directly under the outer `hooks`; only a hooks file takes the wrapper");
      case ENCODING ->
          Diagnostic.error(
                  file
                      + (source.encoding().isUtf16()
                          ? " is saved as UTF-16"
                          : " starts with a byte order mark")
                      + ", which Claude Code cannot parse"
                      + LOSS)
              .withHelp("save it as UTF-8 without a byte order mark")
              .withFix(Fix.safe("save it as plain UTF-8", new Edit.SaveAsUtf8(source)));
      case NOT_JSON -> {
        JsonFault fault = Objects.requireNonNull(cause.fault());
        yield Diagnostic.error(file + " is not JSON because " + fault.kind().clause() + LOSS)
            .withHelp("make it strict JSON")
            .withFix(Fix.removeTrailingCommas(fault));
      }
    };
  }

  private static Diagnostic unread(UnreadHooks cause, String flaw, String help) {
    return cause.redundant()
        ? Diagnostic.note(flaw + "; its hooks run only because they are also declared elsewhere")
            .withHelp("delete the file, so that nobody edits the wrong copy")
        : Diagnostic.error(flaw + LOSS).withHelp(help);
  }
}
