package droplint.rules.skills;

import droplint.rules.Rule;
import java.util.List;

/** The rules about skills, commands, subagents and output styles. */
public final class SkillRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new SkillDescriptionTruncated(),
          new SkillListingOverBudget(),
          new FrontmatterNotRecognized(),
          new FrontmatterUnparsable(),
          new FrontmatterValueCut(),
          new FrontmatterKeyIgnored(),
          new FrontmatterToolUnrecognized(),
          new SkillDescriptionMissing(),
          new SkillNotDiscovered(),
          new SkillUnreachable(),
          new DefinitionShadowed(),
          new AgentSkipped(),
          new AgentSkillNotPreloaded(),
          new OutputStyleNotFound(),
          new PluginAgentFieldIgnored());

  private SkillRules() {}
}
