package droplint.rules.instructions;

import droplint.rules.Rule;
import java.util.List;

/** The rules about instruction files. */
public final class InstructionRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new AgentsMdShadowedRule(),
          new AgentsMdReleaseTooOld(),
          new InstructionsSwitchedOff(),
          new InstructionModeIgnored(),
          new InstructionFileNeverRead(),
          new InstructionLinkNotFollowed(),
          new InstructionsLoadedTwice(),
          new RuleScopeIgnored(),
          new RulePathsNeverMatch(),
          new ClaudeMdExcludesMisread(),
          new InstructionTextHidden(),
          new InstructionFileGarbled(),
          new InstructionFileTooLarge(),
          new ScopedInstructionsMissWrites(),
          new InstructionSymlinkNotPortable(),
          new InstructionsLoadedHookMissesAgentsMd());

  private InstructionRules() {}
}
