package droplint.live.snapshot;

import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON-RPC with one server, against the clock. */
final class RpcClient implements AutoCloseable {
  private static final int METHOD_NOT_FOUND = -32601;

  private final Transport transport;
  private final Inbox inbox;
  private final Duration time;
  private final long deadline;
  private final List<String> methods = new ArrayList<>();
  private final Map<Integer, Node> answers = new HashMap<>();
  private @Nullable String version;

  /** Takes the moment, by {@link System#nanoTime}, from which the time counts. */
  RpcClient(Transport transport, Inbox inbox, long start, Duration time) {
    this.transport = transport;
    this.inbox = inbox;
    this.time = time;
    this.deadline = start + time.toNanos();
  }

  /** The protocol version that later messages go under; null while none is chosen. */
  void useVersion(@Nullable String chosen) {
    version = chosen;
  }

  /** Sends a request and returns its id. */
  int ask(String method, Map<String, @Nullable Object> params) throws SnapshotFailure {
    methods.add(method);
    int id = methods.size();
    send("id", id, "method", method, "params", params);
    return id;
  }

  void tell(String method) throws SnapshotFailure {
    send("method", method);
  }

  /** The answer to a request, be it a result or an error. */
  Node answer(int id) throws SnapshotFailure {
    Node answer = answerWithin(id, time);
    if (answer == null) {
      throw new SnapshotFailure(
          "it had not answered `"
              + methods.get(id - 1)
              + "` after "
              + time.toSeconds()
              + " s; `--timeout` allows more");
    }
    return answer;
  }

  /** The answer to a request, or null if it takes longer. */
  @Nullable Node answerWithin(int id, Duration wait) throws SnapshotFailure {
    long now = System.nanoTime();
    long until = now + Math.min(wait.toNanos(), deadline - now);
    while (!answers.containsKey(id)) {
      Node message = inbox.next(until);
      if (message == null) {
        return null;
      }
      take(message);
    }
    return answers.get(id);
  }

  /** The result in an answer. An error is a failure. */
  Node resultOf(int id) throws SnapshotFailure {
    Node answer = answer(id);
    if (answer.get("result") instanceof Node.Mapping result) {
      return result;
    }
    String said = answer.textAt("error", "message");
    throw new SnapshotFailure(
        "it answered `"
            + methods.get(id - 1)
            + (said == null ? "` without a result" : "` with an error: " + said));
  }

  @Override
  public void close() {
    transport.close();
  }

  private void take(Node message) throws SnapshotFailure {
    Node id = message.get("id");
    String method = message.textAt("method");
    if (method == null && id instanceof Node.Numeric number) {
      answers.putIfAbsent((int) number.value(), message);
    } else if (id != null && "ping".equals(method)) {
      send("id", id, "result", Map.of());
    } else if (id != null && method != null) {
      send(
          "id",
          id,
          "error",
          JsonWriter.object("code", METHOD_NOT_FOUND, "message", "Method not found"));
    }
  }

  private void send(Object... keysAndValues) throws SnapshotFailure {
    Map<String, @Nullable Object> message = JsonWriter.object("jsonrpc", "2.0");
    message.putAll(JsonWriter.object(keysAndValues));
    transport.send(message, version);
  }
}
