package droplint.rules.hooks;

import droplint.client.hooks.BrokenScript;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.workspace.Source;
import org.jspecify.annotations.Nullable;

/** A script that a hook cannot start. */
final class HookScriptCannotRun extends Rule<BrokenScript> {
  HookScriptCannotRun() {
    super("hook-script-cannot-run", BrokenScript.class);
  }

  @Override
  protected Diagnostic describe(BrokenScript cause, Wording words) {
    String script = words.path(cause.script());
    String flaw =
        switch (cause.reason()) {
          case MISSING -> script + " does not exist";
          case NOT_EXECUTABLE -> script + " is not executable";
          case CARRIAGE_RETURNS -> script + " has CRLF line ends";
          case UTF_16 -> script + " is saved as UTF-16";
          case BYTE_ORDER_MARK -> script + " has a byte order mark that hides its shebang";
          case NOT_EXPANDED -> "quotes keep the shell from expanding this script's path";
          case NEEDS_SHELL ->
              "with `args` no shell reads this path, and it names no file as it stands";
          case NO_SHEBANG -> script + " has no shebang, and with `args` no shell stands in";
        };
    Diagnostic said =
        Diagnostic.error(
                flaw
                    + ", so the hook fails"
                    + (cause.refusesAll()
                        ? " and refuses everything that it matches"
                        : " every time"))
            .withHelp(help(cause, words))
            .withFix(fix(cause));
    return cause.reason() == BrokenScript.Reason.MISSING
        ? said.inGroup("hooks name scripts that do not exist, and fail every time")
        : said;
  }

  private static String help(BrokenScript cause, Wording words) {
    return switch (cause.reason()) {
      case MISSING ->
          cause.nearby() == null
              ? "correct the path, or remove the hook"
              : "correct the path; there is " + words.path(cause.nearby());
      case NOT_EXECUTABLE -> "run `chmod +x` on it and commit the mode";
      case CARRIAGE_RETURNS -> "save it with LF, and keep it so with `eol=lf` in `.gitattributes`";
      case UTF_16, BYTE_ORDER_MARK -> "save it as UTF-8 without a byte order mark";
      case NOT_EXPANDED -> "put variables in double quotes, and write `\"$HOME\"` for `~`";
      case NEEDS_SHELL ->
          "write `${CLAUDE_PROJECT_DIR}` with braces and no quotes, and give each argument its own item in `args`";
      case NO_SHEBANG -> "start the script with a line such as `#!/bin/sh`";
    };
  }

  private static @Nullable Fix fix(BrokenScript cause) {
    Source source = cause.source();
    if (cause.reason() == BrokenScript.Reason.NOT_EXECUTABLE) {
      var chmod = new Edit.MakeExecutable(cause.script());
      return source == null
          ? Fix.safe("make the script executable", chmod)
          : Fix.safe(
              "make the script executable and save it with LF", new Edit.SaveWithLf(source), chmod);
    }
    if (source == null) {
      return null;
    }
    return switch (cause.reason()) {
      case CARRIAGE_RETURNS -> Fix.safe("save the script with LF", new Edit.SaveWithLf(source));
      case BYTE_ORDER_MARK -> Fix.safe("remove the byte order mark", new Edit.SaveAsUtf8(source));
      default -> null;
    };
  }
}
