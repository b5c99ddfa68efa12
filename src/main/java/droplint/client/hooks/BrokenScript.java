package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A script that a hook cannot start.
 *
 * @param script where it is, or is sought
 * @param source its text, if the fault is in how it is saved
 * @param nearby a file that may have been meant
 * @param refusesAll whether the failure blocks every action, in place of letting it through
 */
public record BrokenScript(
    @Override Span span,
    Reason reason,
    Path script,
    @Nullable Source source,
    @Nullable Path nearby,
    boolean refusesAll)
    implements Cause {

  /** What keeps it from running. */
  public enum Reason {
    MISSING,
    NOT_EXECUTABLE,
    CARRIAGE_RETURNS,
    UTF_16,
    BYTE_ORDER_MARK,
    /** Quotes keep the shell from expanding a variable or {@code ~}. */
    NOT_EXPANDED,
    /** With {@code args}, no shell reads the command. */
    NEEDS_SHELL,
    NO_SHEBANG
  }

  @Override
  public List<Origin> origins() {
    return List.of(Origin.of(Span.of(script)));
  }
}
