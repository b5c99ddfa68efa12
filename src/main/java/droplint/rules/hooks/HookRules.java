package droplint.rules.hooks;

import droplint.rules.Rule;
import java.util.List;

/** The rules about hooks. */
public final class HookRules {
  public static final List<Rule<?>> ALL =
      List.of(new HookInvalidDropsFile(), new HookEntryIgnored());

  private HookRules() {}
}
