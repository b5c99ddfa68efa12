package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A command or script that cannot be started.
 *
 * @param word the command or argument at fault
 * @param file where the client looks for it, if that is known
 * @param words what the command splits into, if splitting cures it
 */
public record MissingCommand(
    McpServer server,
    Reason reason,
    Node.Text word,
    @Nullable Path file,
    List<String> words,
    @Override List<Origin> origins)
    implements Cause {
  /** Why it does not start. */
  public enum Reason {
    HOLDS_ARGUMENTS,
    TILDE,
    ABSENT,
    /** Absent from the start folder, but there beside the file that declares it. */
    BESIDE_CONFIG,
    /** Absent and ignored by git, in a checkout where nothing need have been built. */
    NOT_BUILT,
    /** A plugin's own file, named by a path that starts in its user's project. */
    IN_PLUGIN,
    NOT_EXECUTABLE
  }

  @Override
  public Span span() {
    return word.span();
  }
}
