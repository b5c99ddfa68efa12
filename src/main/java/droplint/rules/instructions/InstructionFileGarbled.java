package droplint.rules.instructions;

import droplint.client.instructions.Garbled;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.workspace.Source;

/** An instruction file that is not saved as UTF-8. */
final class InstructionFileGarbled extends Rule<Garbled> {
  InstructionFileGarbled() {
    super("instruction-file-garbled", Garbled.class);
  }

  @Override
  protected Diagnostic describe(Garbled cause, Wording words) {
    Source source = cause.span().source();
    boolean isUtf16 = source.encoding().isUtf16();
    return Diagnostic.error(
            words.path(source.path())
                + (isUtf16
                    ? " is saved as UTF-16 but read as UTF-8, so it arrives with a NUL beside each letter"
                    : " is not valid UTF-8, so its non-ASCII text arrives as replacement characters"))
        .withHelp("save it as UTF-8")
        .withFix(
            isUtf16 && source.hasBom()
                ? Fix.safe("save as UTF-8", new Edit.SaveAsUtf8(source))
                : null);
  }
}
