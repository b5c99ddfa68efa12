package droplint.client.instructions;

import droplint.client.PathScope;
import droplint.client.Trigger;
import droplint.client.instructions.InstructionFile.Role;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that reaches the model.
 *
 * @param owner the instruction file that it is, or whose imports lead to it
 * @param reference the import that brings it in; null if it is the owner
 * @param scope its {@code paths}, if they decide when it loads
 * @param triggers each of these loads it; none if it loads at start
 */
record Loaded(
    InstructionFile owner,
    Content content,
    Path realPath,
    @Nullable Span reference,
    @Nullable PathScope scope,
    List<Trigger> triggers) {

  Path path() {
    return content.source().path();
  }

  boolean isAtStart() {
    return triggers.isEmpty();
  }

  /** Whether it loads by its own name and place, in this role. */
  boolean isOwn(Role role) {
    return reference == null && owner.role() == role;
  }

  /** Whether it comes by a nested AGENTS.md, and is dropped when the other comes as well. */
  boolean givesWayTo(Loaded other) {
    return owner.role() == Role.AGENTS
        && other.owner.role() == Role.CLAUDE
        && other.owner.nested()
        && owner.nested()
        && content.text().equals(other.content.text());
  }

  /** Whether it is there whenever the files of a folder are. */
  boolean accompanies(Path folder) {
    return isAtStart() || (scope == null && folder.startsWith(owner.folder()));
  }
}
