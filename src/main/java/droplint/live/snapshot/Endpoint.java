package droplint.live.snapshot;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** How to reach a server, with every variable filled in. It holds secrets: never show it. */
sealed interface Endpoint {
  Transport open(Inbox inbox, Limits limits) throws SnapshotFailure;

  /** A program that speaks on its standard streams. */
  record Program(List<String> command, Path folder, Map<String, String> environment)
      implements Endpoint {
    @Override
    public Transport open(Inbox inbox, Limits limits) throws SnapshotFailure {
      return StdioTransport.start(this, inbox);
    }
  }

  /** An address that speaks streamable HTTP. */
  record Address(String url, Map<String, String> headers) implements Endpoint {
    @Override
    public Transport open(Inbox inbox, Limits limits) throws SnapshotFailure {
      return new HttpTransport(this, inbox, limits.time());
    }
  }
}
