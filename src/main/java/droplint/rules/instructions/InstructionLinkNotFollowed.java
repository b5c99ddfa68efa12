package droplint.rules.instructions;

import droplint.client.instructions.LinkNotFollowed;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A link, or what is left of one, whose target's text does not arrive. */
final class InstructionLinkNotFollowed extends Rule<LinkNotFollowed> {
  InstructionLinkNotFollowed() {
    super("instruction-link-not-followed", LinkNotFollowed.class);
  }

  @Override
  protected Diagnostic describe(LinkNotFollowed cause, Wording words) {
    String file = words.path(cause.span().path());
    String link = file + " links to " + Wording.quote(cause.target());
    return switch (cause.reason()) {
      case DANGLING ->
          Diagnostic.error(link + ", which does not exist, so nothing loads")
              .withHelp("correct the link or remove it");
      case EXTENSION_REFUSED ->
          Diagnostic.error(
                  link + ", whose extension Claude Code does not read, so the rule is skipped")
              .withHelp("give the real file a `.md` name, and let the other name be the link");
      case OUTSIDE ->
          Diagnostic.warning(
                  link
                      + ", outside the start folder, so it is skipped until imports from outside are approved")
              .withHelp("move the target inside, or link it from `~/.claude/rules`");
      case OUTSIDE_ON_DEMAND ->
          Diagnostic.warning(
                  link
                      + ", outside the start folder, from where a nested rule or one with `paths` never loads")
              .withHelp("move the target inside, or link it from `~/.claude/rules`");
      case SAVED_AS_TEXT ->
          Diagnostic.error(
                  file
                      + " holds only the path "
                      + Wording.quote(cause.target())
                      + ", like a symlink checked out as text, so the model gets that name and not the file")
              .withHelp("import it with `@`, or check out again with `core.symlinks` on")
              .withFix(
                  cause.importable()
                      ? Fix.safe("make it an import", new Edit.Replace(cause.span().atStart(), "@"))
                      : null);
    };
  }
}
