package droplint.rules.hooks;

import droplint.client.hooks.IgnoredFilter;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A filter that Claude Code does not apply. */
final class HookFilterIgnored extends Rule<IgnoredFilter> {
  HookFilterIgnored() {
    super("hook-filter-ignored", IgnoredFilter.class);
  }

  @Override
  protected Diagnostic describe(IgnoredFilter cause, Wording words) {
    return cause.isMatcher()
        ? Diagnostic.warning(
                "Claude Code ignores `matcher` on `"
                    + cause.event()
                    + "`, so these hooks run every time")
            .withHelp("remove the matcher, and filter in the hook's script")
        : Diagnostic.warning(
                "Claude Code ignores `if` on a group, so these `"
                    + cause.event()
                    + "` hooks run whether or not it holds")
            .withHelp("move `if` into each hook, beside its `type`");
  }
}
