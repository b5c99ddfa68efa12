package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A project's entry that loses to another entry, to managed configuration or to a disable list.
 *
 * @param winner what it loses to
 * @param enabledBy its place on an enable list, if it is both enabled and disabled
 */
public record ShadowedServer(McpServer server, Reason reason, Span winner, @Nullable Span enabledBy)
    implements Cause {
  /** What kind of thing wins. */
  public enum Reason {
    STRONGER_ENTRY,
    MANAGED_FILE,
    DISABLED
  }

  @Override
  public Span span() {
    return server.span();
  }

  @Override
  public List<Origin> origins() {
    return enabledBy == null
        ? List.of(Origin.of(winner))
        : List.of(Origin.of(winner), Origin.of(enabledBy));
  }
}
