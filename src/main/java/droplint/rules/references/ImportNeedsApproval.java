package droplint.rules.references;

import droplint.client.references.ImportCause;
import droplint.client.references.ImportCause.NeedsApproval.Outlook;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An import of a file outside the folder that the session starts in. */
final class ImportNeedsApproval extends Rule<ImportCause.NeedsApproval> {
  ImportNeedsApproval() {
    super("import-needs-approval", ImportCause.NeedsApproval.class);
  }

  @Override
  protected Diagnostic describe(ImportCause.NeedsApproval cause, Wording words) {
    String target = words.path(cause.target());
    if (cause.outlook() == Outlook.SUPPOSED) {
      return Diagnostic.note(
              "a session started in a subfolder such as "
                  + words.path(cause.folder())
                  + " does not import "
                  + target
                  + " until external imports are approved")
          .withHelp("start Claude Code higher up, or approve external imports when it asks");
    }
    String folder =
        cause.folder().equals(words.root())
            ? "the project"
            : "the start folder " + words.path(cause.folder());
    if (cause.outlook() == Outlook.NEVER_LOADS) {
      return Diagnostic.warning(
              target
                  + " is outside "
                  + folder
                  + ", from where a nested file imports nothing, even with approval")
          .withHelp("move the file inside, or import it from a file that loads at start")
          .inGroup("nested files import nothing from outside " + folder);
    }
    return Diagnostic.warning(
            target
                + " is outside "
                + folder
                + ", so it is not imported until external imports are approved, which print mode"
                + " never asks for")
        .withHelp(
            cause.target().startsWith(words.root())
                ? "start Claude Code higher up, or approve external imports when it asks"
                : "move the file into the project, or import it from `~/.claude/CLAUDE.md`")
        .inGroup("imports from outside " + folder + " do not load until they are approved");
  }
}
