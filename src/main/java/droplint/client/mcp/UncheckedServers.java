package droplint.client.mcp;

import droplint.syntax.Span;
import java.util.List;

/** The repository's servers whose tools droplint cannot see, for want of a snapshot. */
public record UncheckedServers(List<McpServer> servers) implements Unpaired {
  @Override
  public Span span() {
    return servers.get(0).span();
  }
}
