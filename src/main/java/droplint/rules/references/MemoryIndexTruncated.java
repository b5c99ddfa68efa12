package droplint.rules.references;

import droplint.client.references.MemoryIndex;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A memory index that is longer than what Claude Code loads. */
final class MemoryIndexTruncated extends Rule<MemoryIndex.Truncated> {
  MemoryIndexTruncated() {
    super("memory-index-truncated", MemoryIndex.Truncated.class);
  }

  @Override
  protected Diagnostic describe(MemoryIndex.Truncated cause, Wording words) {
    return Diagnostic.warning(
            words.path(cause.span().path())
                + " has "
                + Wording.count(cause.lines(), "line")
                + " and "
                + Wording.count(cause.units(), "character")
                + ", and Claude Code loads at most "
                + Wording.number(cause.maxLines())
                + " and "
                + Wording.number(cause.maxUnits())
                + ", so everything from line "
                + cause.span().line()
                + " on is lost")
        .withLabel("the cut falls here")
        .withHelp("keep one short line for each topic, and move the detail to files beside it");
  }
}
