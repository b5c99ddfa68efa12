package droplint.rules.skills;

import droplint.rules.Rule;
import java.util.List;

/** The rules about skills, commands, subagents and output styles. */
public final class SkillRules {
  public static final List<Rule<?>> ALL = List.of();

  private SkillRules() {}
}
