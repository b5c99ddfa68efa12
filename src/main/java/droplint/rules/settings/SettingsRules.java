package droplint.rules.settings;

import droplint.rules.Rule;
import java.util.List;

/** The rules about settings files and permissions. */
public final class SettingsRules {
  public static final List<Rule<?>> ALL = List.of();

  private SettingsRules() {}
}
