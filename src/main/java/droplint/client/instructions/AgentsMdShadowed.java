package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An AGENTS.md that a CLAUDE file turns off.
 *
 * @param shadower that file's first line, or where it mentions the AGENTS.md
 * @param mentioned whether it names the AGENTS.md without importing it
 * @param lines how many of its lines say something
 * @param missingLines how many of those are in no file that loads
 * @param variant whether a file that loads is another version of the same text
 */
public record AgentsMdShadowed(
    @Override Span span,
    Span shadower,
    Sharing sharing,
    boolean mentioned,
    boolean nested,
    Purpose purpose,
    int lines,
    int missingLines,
    boolean variant,
    @Nullable Route route)
    implements Cause {
  /** Who has the file that shadows, the most widely shared first. */
  public enum Sharing {
    SHARED,
    PERSONAL,
    OUTSIDE_REPOSITORY
  }

  @Override
  public List<Origin> origins() {
    return List.of(Origin.of(shadower));
  }
}
