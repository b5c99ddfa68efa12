package droplint.live.snapshot;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries JSON-RPC messages to one server, and puts what comes back into an {@link Inbox}. */
interface Transport extends AutoCloseable {
  /** Sends a message without waiting for its answer. The version is null until one is chosen. */
  void send(Map<String, @Nullable Object> message, @Nullable String version) throws SnapshotFailure;

  @Override
  void close();

  /** Runs work that may block for ever on a thread that does not keep the JVM alive. */
  static Thread inBackground(Runnable work) {
    var thread = new Thread(work, "droplint-snapshot");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
