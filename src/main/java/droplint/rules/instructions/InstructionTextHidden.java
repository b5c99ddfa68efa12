package droplint.rules.instructions;

import droplint.client.instructions.TextHidden;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Span;

/** Prose that the client removes as frontmatter or as a comment. */
final class InstructionTextHidden extends Rule<TextHidden> {
  InstructionTextHidden() {
    super("instruction-text-hidden", TextHidden.class);
  }

  @Override
  protected Diagnostic describe(TextHidden cause, Wording words) {
    Span hidden = cause.hidden();
    String loss = ", so the model gets nothing from here to line " + hidden.atEnd().line();
    Diagnostic finding =
        switch (cause.reason()) {
          case FRONTMATTER ->
              Diagnostic.warning("`---` on the first line opens frontmatter" + loss)
                  .withHelp("delete the first `---`");
          case COMMENT ->
              Diagnostic.warning("this comment is closed only by the end of a later one" + loss)
                  .withHelp("close it with `-->` where it is meant to end");
        };
    return finding.withRelated(hidden.atEnd(), "the hidden text ends here");
  }
}
