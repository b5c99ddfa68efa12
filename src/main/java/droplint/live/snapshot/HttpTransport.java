package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Posts each message to a server, which answers with JSON or with a stream of events. */
final class HttpTransport implements Transport {
  private static final String SESSION = "Mcp-Session-Id";
  private static final int MAX_REDIRECTS = 3;
  private static final Duration FAREWELL_TIME = Duration.ofSeconds(2);

  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Inbox inbox;
  private final long deadline;
  private final Set<InputStream> openBodies = ConcurrentHashMap.newKeySet();
  private volatile URI address;
  private volatile @Nullable String session;
  private volatile @Nullable String version;

  HttpTransport(Endpoint.Address endpoint, Inbox inbox, Duration time) throws SnapshotFailure {
    this.inbox = inbox;
    this.deadline = System.nanoTime() + time.toNanos();
    headers.putAll(endpoint.headers());
    try {
      address = URI.create(endpoint.url());
      String credentials = address.getUserInfo();
      if (credentials != null) {
        headers.putIfAbsent(
            "Authorization",
            "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8)));
      }
      request(time).build();
    } catch (IllegalArgumentException e) {
      // The exception's message quotes the value.
      throw new SnapshotFailure("its `url` or one of its `headers` is not valid for HTTP", e);
    }
  }

  @Override
  public void send(Map<String, @Nullable Object> message, @Nullable String version)
      throws SnapshotFailure {
    this.version = version;
    if (message.containsKey("id") && message.containsKey("method")) {
      Transport.inBackground(() -> ask(message));
      return;
    }
    // Nothing answers this, but it must arrive before the next request does.
    try {
      post(message).body().close();
    } catch (IOException e) {
      throw new SnapshotFailure(describe(e), e);
    }
  }

  @Override
  public void close() {
    openBodies.forEach(IOUtils::closeQuietly);
    if (session != null) {
      try {
        exchange(request(FAREWELL_TIME).DELETE().build()).body().close();
      } catch (IOException unreachable) {
        // The server will drop the session in time.
      }
    }
  }

  private void ask(Map<String, @Nullable Object> message) {
    try {
      HttpResponse<InputStream> response = post(message);
      openBodies.add(response.body());
      try (BufferedReader body = inbox.reader(response.body())) {
        read(response, body, message.get("id"));
      }
    } catch (IOException e) {
      inbox.hangUp(describe(e));
    }
  }

  private void read(HttpResponse<?> response, BufferedReader body, @Nullable Object id)
      throws IOException {
    int status = response.statusCode();
    if (status == 401 || status == 403) {
      inbox.fail("it refused with HTTP " + status + "; droplint sends `headers` and does no OAuth");
    } else if (status / 100 == 3) {
      inbox.fail("it redirects with HTTP " + status + ", which droplint does not follow there");
    } else if (status / 100 != 2) {
      // A refusal need not carry the request's id, or be JSON-RPC at all.
      Node refusal = Json.parse(IOUtils.toString(body));
      Object error =
          refusal != null && refusal.get("error") instanceof Node.Mapping given
              ? given
              : JsonWriter.object("message", "HTTP " + status);
      accept(JsonWriter.compact(JsonWriter.object("id", id, "error", error)));
    } else {
      response.headers().firstValue(SESSION).ifPresent(given -> session = given);
      boolean streams =
          response.headers().firstValue("Content-Type").orElse("").startsWith("text/event-stream");
      if (!(streams ? readEvents(body) : accept(IOUtils.toString(body)))) {
        inbox.hangUp("its HTTP response holds no JSON-RPC answer");
      }
    }
  }

  /** Reads up to the answer, since a server may keep the stream open after it. */
  private boolean readEvents(BufferedReader stream) throws IOException {
    var data = new StringBuilder();
    for (String line = stream.readLine(); line != null; line = stream.readLine()) {
      if (line.startsWith("data:")) {
        data.append(line, "data:".length(), line.length()).append('\n');
      } else if (line.isEmpty()) {
        if (accept(data.toString())) {
          return true;
        }
        data.setLength(0);
      }
    }
    return accept(data.toString());
  }

  /** Passes a message on, and tells whether it is an answer. */
  private boolean accept(String text) {
    if (Json.parse(text) instanceof Node.Mapping message) {
      inbox.add(message);
      return message.get("result") != null || message.get("error") != null;
    }
    return false;
  }

  private HttpResponse<InputStream> post(Map<String, @Nullable Object> message) throws IOException {
    for (int redirects = 0; ; redirects++) {
      // A little late, so that the conversation's own timeout is the one that is reported.
      Duration left = Duration.ofNanos(Math.max(deadline - System.nanoTime(), 0)).plusSeconds(1);
      HttpRequest.Builder request =
          request(left)
              .setHeader("Content-Type", "application/json")
              .setHeader("Accept", "application/json, text/event-stream")
              .POST(HttpRequest.BodyPublishers.ofString(JsonWriter.compact(message), UTF_8));
      if (message.get("method") instanceof String method) {
        request.setHeader("Mcp-Method", method);
      }
      HttpResponse<InputStream> response = exchange(request.build());
      URI moved = redirects < MAX_REDIRECTS ? movedWithinOrigin(response) : null;
      if (moved == null) {
        return response;
      }
      response.body().close();
      address = moved;
    }
  }

  /** The headers may hold a secret, so they follow a redirect only to the same origin. */
  private @Nullable URI movedWithinOrigin(HttpResponse<?> response) {
    String location = response.headers().firstValue("Location").orElse(null);
    if (location == null || (response.statusCode() != 307 && response.statusCode() != 308)) {
      return null;
    }
    try {
      URI from = address;
      URI to = from.resolve(location);
      return from.getScheme().equalsIgnoreCase(to.getScheme())
              && from.getHost().equalsIgnoreCase(to.getHost())
              && from.getPort() == to.getPort()
          ? to
          : null;
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  private HttpRequest.Builder request(Duration time) {
    HttpRequest.Builder request = HttpRequest.newBuilder(address).timeout(time);
    headers.forEach(request::setHeader);
    if (session != null) {
      request.setHeader(SESSION, session);
    }
    if (version != null) {
      request.setHeader("MCP-Protocol-Version", version);
    }
    return request;
  }

  private HttpResponse<InputStream> exchange(HttpRequest request) throws IOException {
    try {
      return client.send(request, HttpResponse.BodyHandlers.ofInputStream());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    } catch (IllegalArgumentException e) {
      throw new IOException("the address is not valid", e);
    }
  }

  private static String describe(IOException failure) {
    return failure instanceof ConnectException
        ? "nothing answers at its address"
        : "the connection failed ("
            + Objects.requireNonNullElse(failure.getMessage(), "closed")
            + ")";
  }
}
