package droplint.client.instructions;

import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/** An instruction file that does not load by its own name and place. It may arrive another way. */
sealed interface Skipped {
  InstructionFile file();

  record Excluded(@Override InstructionFile file) implements Skipped {}

  record BrokenLink(@Override InstructionFile file, LinkNotFollowed.Reason reason)
      implements Skipped {}

  record Oversized(@Override InstructionFile file) implements Skipped {}

  /** A file that a {@code Read} deny rule covers. */
  record Denied(@Override InstructionFile file, Span rule) implements Skipped {}

  record Off(@Override InstructionFile file, Content content, Switch by) implements Skipped {}

  /** An AGENTS.md, with the live CLAUDE files that each suffice to turn it off. */
  record Shadowed(@Override InstructionFile file, Content content, List<Loaded> by)
      implements Skipped {}

  /** An AGENTS.md on a release that reads none. */
  record Unsupported(@Override InstructionFile file, Content content) implements Skipped {}

  /** An AGENTS.md with the very text of a file that loads. */
  record Merged(@Override InstructionFile file, Path twin) implements Skipped {}
}
