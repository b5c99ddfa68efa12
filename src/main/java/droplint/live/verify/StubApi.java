package droplint.live.verify;

import static droplint.syntax.JsonWriter.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the Messages API on loopback. It records requests, plays scripted tool calls and
 * then says "done". It forwards nothing, so it also serves as a proxy that leads nowhere.
 */
public final class StubApi implements AutoCloseable {
  public static final String HOST = "127.0.0.1";
  public static final double CHARS_PER_TOKEN = 4;

  private static final int MAX_REQUEST_BYTES = 256 << 20;
  private static final String JSON = "application/json";

  private final HttpServer server;
  private final Deque<ToolCall> script;
  private final double charsPerToken;
  private final List<Request> requests = new CopyOnWriteArrayList<>();

  /** A stub whose model calls no tool. */
  public StubApi() throws IOException {
    this(List.of(), CHARS_PER_TOKEN);
  }

  public StubApi(List<ToolCall> script, double charsPerToken) throws IOException {
    this.script = new ArrayDeque<>(script);
    this.charsPerToken = charsPerToken;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(HOST)[0], 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  public String url() {
    return "http://" + HOST + ":" + server.getAddress().getPort();
  }

  /** The streamed requests so far, oldest first. */
  public List<Request> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      Node body =
          Json.parse(new String(exchange.getRequestBody().readNBytes(MAX_REQUEST_BYTES), UTF_8));
      if (body != null && path.endsWith("/count_tokens")) {
        reply(exchange, 200, JSON, JsonWriter.compact(object("input_tokens", tokensOf(body))));
      } else if (body == null || !path.endsWith("/messages")) {
        reply(exchange, 404, JSON, "{}");
      } else if (body.get("stream") instanceof Node.Bool stream && stream.value()) {
        String agent = exchange.getRequestHeaders().getFirst("User-Agent");
        var request = new Request(body, Objects.requireNonNullElse(agent, ""));
        requests.add(request);
        reply(exchange, 200, "text/event-stream", nextTurn(request));
      } else {
        var message = message(body, List.of(object("type", "text", "text", "done")));
        message.put("stop_reason", "end_turn");
        reply(exchange, 200, JSON, JsonWriter.compact(message));
      }
    }
  }

  /** Counts the messages as JSON with a space after each separator, as the cases assume. */
  private int tokensOf(Node body) {
    Node messages = Objects.requireNonNullElse(body.get("messages"), body);
    String json = messages.span().text();
    return (int) ((json.codePointCount(0, json.length()) + separatorsIn(messages)) / charsPerToken);
  }

  private static int separatorsIn(Node node) {
    int count = Math.max(0, node.items().size() - 1) + Math.max(0, 2 * node.entries().size() - 1);
    for (Node item : node.items()) {
      count += separatorsIn(item);
    }
    for (Node.Entry entry : node.entries()) {
      count += separatorsIn(entry.value());
    }
    return count;
  }

  private String nextTurn(Request request) {
    ToolCall call = request.offersTools() ? script.poll() : null;
    if (call == null) {
      return stream(
          request,
          object("type", "text", "text", ""),
          object("type", "text_delta", "text", "done"),
          "end_turn");
    }
    String id = "toolu_" + requests.size();
    return stream(
        request,
        object("type", "tool_use", "id", id, "name", call.tool(), "input", Map.of()),
        object("type", "input_json_delta", "partial_json", call.input()),
        "tool_use");
  }

  private String stream(Request request, Object block, Object delta, String stopReason) {
    return event("message_start", object("message", message(request.body(), List.of())))
        + event("content_block_start", object("index", 0, "content_block", block))
        + event("content_block_delta", object("index", 0, "delta", delta))
        + event("content_block_stop", object("index", 0))
        + event(
            "message_delta",
            object("delta", object("stop_reason", stopReason), "usage", object("output_tokens", 1)))
        + event("message_stop", object());
  }

  private Map<String, @Nullable Object> message(Node body, List<Object> content) {
    var message = object("id", "msg_" + requests.size(), "type", "message", "role", "assistant");
    message.put("model", body.textAt("model"));
    message.put("content", content);
    message.put("usage", object("input_tokens", 1, "output_tokens", 1));
    return message;
  }

  private static String event(String type, Map<String, @Nullable Object> fields) {
    fields.put("type", type);
    return "event: " + type + "\ndata: " + JsonWriter.compact(fields) + "\n\n";
  }

  private static void reply(HttpExchange exchange, int status, String type, String text)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = text.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }
}
