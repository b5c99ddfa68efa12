package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A key that looks right and does nothing.
 *
 * @param meant the key that the client reads; for {@code context}, the value
 * @param isDefault whether its value asks for what happens anyway
 * @param grantsPermissions whether the key that was meant approves tools or runs programs
 */
public record KeyIgnored(
    @Override Span span,
    Reason reason,
    KeySet file,
    String written,
    String meant,
    boolean isDefault,
    boolean grantsPermissions)
    implements Cause {
  /** Why it does nothing. */
  public enum Reason {
    MISSPELT,
    /** No plain space follows its colon, so the key runs on to a later one. */
    RUNS_ON,
    /** A subagent has a {@code description}, and more text under a key that only skills have. */
    BESIDE_DESCRIPTION,
    FORK_MISSPELT,
    AGENT_WITHOUT_FORK
  }
}
