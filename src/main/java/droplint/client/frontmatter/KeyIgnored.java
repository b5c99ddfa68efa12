package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A key that looks right and does nothing.
 *
 * @param meant the key that the client reads; for {@code context}, the value
 * @param isDefault whether its value asks for what happens anyway
 * @param changesPermissions whether the key that was meant decides what may run
 */
public record KeyIgnored(
    @Override Span span,
    Reason reason,
    KeySet file,
    String written,
    String meant,
    boolean isDefault,
    boolean changesPermissions)
    implements Cause {
  /** Why it does nothing. */
  public enum Reason {
    MISSPELT,
    /** No plain space follows its colon, so the key runs on to a later one. */
    RUNS_ON,
    FORK_MISSPELT,
    AGENT_WITHOUT_FORK
  }
}
