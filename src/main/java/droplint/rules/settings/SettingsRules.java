package droplint.rules.settings;

import droplint.rules.Rule;
import java.util.List;

/** The rules about settings files and permissions. */
public final class SettingsRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new UnparsableRule(),
          new TypeDropsFileRule(),
          new ValueIgnoredRule(),
          new KeyDuplicatedRule(),
          new KeyUnknownRule(),
          new KeyOutOfScopeRule(),
          new FileMisplacedRule(),
          new NotInheritedRule(),
          new EnvLiteralRule(),
          new RuleMalformedRule(),
          new ToolUnknownRule(),
          new PathToolIgnoredRule(),
          new PathNeverMatchesRule(),
          new CommandNeverMatchesRule(),
          new AllowShadowedRule());

  private SettingsRules() {}
}
