package droplint.rules.instructions;

import droplint.client.instructions.Switch;
import droplint.client.instructions.SwitchedOff;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A project's instruction file that a variable or setting turns off. */
final class InstructionsSwitchedOff extends Rule<SwitchedOff> {
  InstructionsSwitchedOff() {
    super("instructions-switched-off", SwitchedOff.class);
  }

  @Override
  protected Diagnostic describe(SwitchedOff cause, Wording words) {
    Switch by = cause.by();
    String name = "`" + by.name() + "`";
    String place = " in " + words.origin(by.origin());
    String reason =
        switch (by.kind()) {
          case ALL_FILES -> name + place + " turns off every instruction file";
          case ALL_FILES_AND_HOOKS -> name + place + " turns off every instruction file and hook";
          case ON_DEMAND_FILES -> name + place + " turns off all that loads on demand";
          case MODE -> "the mode " + name + place + " leaves it out";
          case PLUGIN -> "the plugin " + name + ", which reads AGENTS.md, is disabled" + place;
        };
    return Diagnostic.warning(words.path(cause.span().path()) + " never loads because " + reason)
        .withRelated(by.origin(), "switched off here")
        .withHelp("remove that switch if the file is meant to apply")
        .inGroup(name + place + " keeps instruction files from loading");
  }
}
