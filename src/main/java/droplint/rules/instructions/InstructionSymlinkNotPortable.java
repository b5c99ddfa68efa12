package droplint.rules.instructions;

import droplint.client.instructions.SymlinkNotPortable;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.nio.file.Path;

/** A CLAUDE.md that git keeps as a symbolic link. */
final class InstructionSymlinkNotPortable extends Rule<SymlinkNotPortable> {
  InstructionSymlinkNotPortable() {
    super("instruction-symlink-not-portable", SymlinkNotPortable.class);
  }

  @Override
  protected Diagnostic describe(SymlinkNotPortable cause, Wording words) {
    Path link = cause.span().path();
    String line = "@" + cause.target();
    return Diagnostic.note(
            words.path(link)
                + " is a symlink, so in a Windows clone without `core.symlinks` the model gets only the name "
                + Wording.quote(cause.target()))
        .withHelp("replace it with a file that holds " + Wording.quote(line))
        .withFix(
            cause.importable()
                ? Fix.safe(
                    "replace the link with an import", new Edit.ReplaceLink(link, line + "\n"))
                : null)
        .inGroup("CLAUDE.md symlinks become one-line text files in some Windows clones");
  }
}
