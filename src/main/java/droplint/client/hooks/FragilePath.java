package droplint.client.hooks;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path in a hook's command that works only in some folders.
 *
 * @param variable the placeholder that is unquoted, or that a relative path should start with
 * @param likely whether the break is at hand, and not just possible
 * @param command the string to edit, if the cure is certain
 * @param places what to quote, or the {@code ./} or empty place at which the placeholder goes
 */
public record FragilePath(
    @Override Span span,
    Reason reason,
    String variable,
    boolean likely,
    Node.@Nullable Text command,
    List<Span> places)
    implements Cause {

  /** What the path depends on. */
  public enum Reason {
    RELATIVE,
    /** It names a file of the plugin, but starts in the user's project. */
    RELATIVE_TO_PLUGIN,
    UNQUOTED
  }
}
