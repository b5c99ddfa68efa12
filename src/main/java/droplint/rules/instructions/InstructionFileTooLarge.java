package droplint.rules.instructions;

import droplint.client.Origin;
import droplint.client.instructions.TooLarge;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** An instruction file past a limit. */
final class InstructionFileTooLarge extends Rule<TooLarge> {
  InstructionFileTooLarge() {
    super("instruction-file-too-large", TooLarge.class);
  }

  @Override
  protected Diagnostic describe(TooLarge cause, Wording words) {
    String unit = cause.limit() == TooLarge.Limit.FILE ? "byte" : "character";
    String size = words.path(cause.span().path()) + " has " + Wording.count(cause.size(), unit);
    String limit = Wording.number(cause.permitted());
    Diagnostic loss =
        switch (cause.limit()) {
          case FILE ->
              Diagnostic.error(size + ", over the limit of " + limit + ", so it is dropped whole");
          case ON_DEMAND ->
              Diagnostic.error(size + ", and a file that loads on demand is cut after " + limit)
                  .withLabel("lost from here on");
          case SMALL_WINDOW ->
              Diagnostic.warning(
                      size
                          + ", and with a 200K context window a file that loads on demand is cut after "
                          + limit)
                  .withLabel("lost from here on with such a model");
          case NESTED_AGENTS ->
              Diagnostic.error(
                  size
                      + ", over the limit of "
                      + limit
                      + " for a nested AGENTS.md, so the model gets only a short preview");
        };
    for (Origin origin : cause.origins()) {
      loss = loss.withRelated(origin, "this selects the smaller context window");
    }
    return loss.withHelp("split it into smaller files");
  }
}
