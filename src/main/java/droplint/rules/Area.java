package droplint.rules;

import droplint.client.Cause;
import droplint.rules.hooks.HookRules;
import droplint.rules.instructions.InstructionRules;
import droplint.rules.linter.LinterRules;
import droplint.rules.mcp.McpRules;
import droplint.rules.plugins.PluginRules;
import droplint.rules.references.ReferenceRules;
import droplint.rules.settings.SettingsRules;
import droplint.rules.skills.SkillRules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The rules, grouped as their pages are under {@code rules/}. */
public enum Area {
  INSTRUCTIONS,
  REFERENCES,
  HOOKS,
  SETTINGS,
  SKILLS,
  PLUGINS,
  MCP,
  LINTER;

  public String folder() {
    return name().toLowerCase(Locale.ROOT);
  }

  public List<Rule<?>> rules() {
    return switch (this) {
      case INSTRUCTIONS -> InstructionRules.ALL;
      case REFERENCES -> ReferenceRules.ALL;
      case HOOKS -> HookRules.ALL;
      case SETTINGS -> SettingsRules.ALL;
      case SKILLS -> SkillRules.ALL;
      case PLUGINS -> PluginRules.ALL;
      case MCP -> McpRules.ALL;
      case LINTER -> LinterRules.ALL;
    };
  }

  /** The one rule that words a cause. */
  public static Rule<?> ruleFor(Cause cause) {
    for (Area area : values()) {
      for (Rule<?> rule : area.rules()) {
        if (rule.handles(cause)) {
          return rule;
        }
      }
    }
    throw new IllegalStateException("no rule for " + cause.getClass().getName());
  }

  /** Every rule's area by its id, in the order of the rule index. */
  public static Map<String, Area> byRuleId() {
    Map<String, Area> areas = new LinkedHashMap<>();
    for (Area area : values()) {
      for (Rule<?> rule : area.rules()) {
        areas.put(rule.id(), area);
      }
    }
    return areas;
  }
}
