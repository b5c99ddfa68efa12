package droplint.rules.instructions;

import droplint.client.instructions.NeverRead;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.nio.file.Path;

/** A file with nearly an instruction file's name or place. */
final class InstructionFileNeverRead extends Rule<NeverRead> {
  InstructionFileNeverRead() {
    super("instruction-file-never-read", NeverRead.class);
  }

  @Override
  protected Diagnostic describe(NeverRead cause, Wording words) {
    Path file = cause.span().path();
    String why =
        switch (cause.reason()) {
          case NAME -> "Claude Code reads no file of that name";
          case LETTER_CASE -> "letter case matters on a case-sensitive disk";
          case PLACE -> "Claude Code does not look for that name in that folder";
          case RULE_EXTENSION -> "only names that end in lower-case `.md` are rules";
          case RULE_FOLDER -> "rules are read only from the folder `.claude/rules`";
        };
    Diagnostic loss =
        Diagnostic.warning(words.path(file) + " never loads: " + why)
            .withHelp(
                "move its text to "
                    + words.path(cause.meant())
                    + (cause.reason() == NeverRead.Reason.RULE_EXTENSION
                        ? ""
                        : ", or import it from a file that loads"));
    boolean isRule =
        cause.reason() == NeverRead.Reason.RULE_EXTENSION
            || cause.reason() == NeverRead.Reason.RULE_FOLDER;
    return isRule ? loss.inGroup("rules never load: " + why) : loss;
  }
}
