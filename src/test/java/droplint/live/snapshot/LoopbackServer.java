package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** An HTTP server on a free loopback port that keeps the requests it gets. */
final class LoopbackServer implements AutoCloseable {
  /** Answers one request, whose body is given parsed. */
  interface Handler {
    void handle(HttpExchange exchange, JsonNode message) throws IOException;
  }

  private final HttpServer server;
  private final List<HttpExchange> requests = new CopyOnWriteArrayList<>();

  LoopbackServer(Handler handler) throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange);
          handler.handle(exchange, new ObjectMapper().readTree(exchange.getRequestBody()));
        });
    server.start();
  }

  static void reply(HttpExchange exchange, int status, String body) throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "application/json");
    exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  /** Sends events and leaves the stream open. */
  static void stream(HttpExchange exchange, String events) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "text/event-stream; charset=utf-8");
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(events.getBytes(UTF_8));
    exchange.getResponseBody().flush();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/mcp";
  }

  List<HttpExchange> requests() {
    return requests;
  }

  /** One header of each request so far; "-" where it is absent. */
  List<String> headers(String name) {
    return requests.stream()
        .map(request -> Objects.toString(request.getRequestHeaders().getFirst(name), "-"))
        .toList();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
