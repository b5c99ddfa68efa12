package droplint.client.listing;

import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import droplint.syntax.Scalars;
import java.util.HashSet;
import java.util.Set;

/** The settings that take whole parts out of the listings. */
public final class Switches {
  private Switches() {}

  public static boolean areWorkflowsOff(Settings settings) {
    return isOn(settings, "disableWorkflows", "CLAUDE_CODE_DISABLE_WORKFLOWS");
  }

  static boolean areBundledSkillsOff(Settings settings) {
    return isOn(settings, "disableBundledSkills", "CLAUDE_CODE_DISABLE_BUNDLED_SKILLS");
  }

  /** The deny rules as they are written. */
  public static Set<String> denyRules(Settings settings) {
    Set<String> rules = new HashSet<>();
    for (Setting list : settings.values("permissions", "deny")) {
      for (Node rule : list.value().items()) {
        rules.add(Scalars.asString(rule));
      }
    }
    return rules;
  }

  private static boolean isOn(Settings settings, String key, String variable) {
    Setting setting = settings.value(key);
    return (setting != null && setting.value() instanceof Node.Bool flag && flag.value())
        || settings.switchedOn(variable) != null;
  }
}
