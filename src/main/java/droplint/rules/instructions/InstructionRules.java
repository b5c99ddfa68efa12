package droplint.rules.instructions;

import droplint.rules.Rule;
import java.util.List;

/** The rules about instruction files. */
public final class InstructionRules {
  public static final List<Rule<?>> ALL = List.of();

  private InstructionRules() {}
}
