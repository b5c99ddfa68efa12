package droplint.rules.hooks;

import droplint.rules.Rule;
import java.util.List;

/** The rules about hooks. */
public final class HookRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new HookFailsOpen(),
          new HookGuardCannotBlock(),
          new HookInvalidDropsFile(),
          new HookEntryIgnored(),
          new HookFilterNeverMatches(),
          new HookFilterIgnored(),
          new HookScriptCannotRun(),
          new HookPathBreaks(),
          new HookShellNotBash(),
          new HookVariableUnset(),
          new HookOutputTruncated(),
          new HookOutputDiscarded(),
          new HookOutputDuplicated(),
          new HookFileNotRead(),
          new HooksDisabled());

  private HookRules() {}
}
