package droplint.rules.hooks;

import droplint.client.hooks.Bashism;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;

/** Bash syntax in a hook that {@code /bin/sh} runs. */
final class HookShellNotBash extends Rule<Bashism> {
  HookShellNotBash() {
    super("hook-shell-not-bash", Bashism.class);
  }

  @Override
  protected Diagnostic describe(Bashism cause, Wording words) {
    String effect =
        switch (cause.construct()) {
          case "[[", "source" -> "is an unknown command";
          case "<<<", "pipefail" -> "can end the hook with exit code 2, which blocks";
          default -> "sends the command to the background";
        };
    Span inScript = cause.inScript();
    Diagnostic said =
        Diagnostic.warning(
            "`"
                + cause.construct()
                + "` needs bash, but "
                + (inScript == null ? "this command" : words.path(inScript.path()))
                + " runs under `/bin/sh`; on Debian and Ubuntu it "
                + effect);
    return inScript == null
        ? said.withHelp(
            "move the command to a script that starts with `#!/usr/bin/env bash`, or wrap it in `bash -c '…'`")
        : said.withHelp("run the script with `bash`").withRelated(inScript, "bash only");
  }
}
