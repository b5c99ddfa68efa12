package droplint.live.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Sessions, event streams, redirects and refusals of servers on HTTP. */
class HttpQuirksTest {
  private static final Map<String, String> HEADERS = Map.of("Authorization", "Bearer tok-5f2a91c0");

  @Test
  void aSessionIsKeptAndEndedAndAnOpenStreamIsNotWaitedFor() throws IOException {
    try (var server = new LoopbackServer(HttpQuirksTest::serveSession)) {
      Outcome outcome = snapshot(server.url());

      assertThat(outcome.out()).as(outcome.err()).contains("(1 tool)");
      assertThat(server.headers("Mcp-Session-Id")).containsExactly("-", "-", "s1", "s1", "s1");
      assertThat(server.headers("Authorization")).containsOnly("Bearer tok-5f2a91c0");
      assertThat(server.requests().get(4).getRequestMethod()).isEqualTo("DELETE");
    }
  }

  @Test
  void aRedirectWithinTheOriginIsFollowed() throws IOException {
    try (var server =
        new LoopbackServer(
            (exchange, message) -> {
              if (exchange.getRequestURI().getPath().endsWith("/")) {
                serveSession(exchange, message);
              } else {
                redirect(exchange, "/mcp/");
              }
            })) {
      assertThat(snapshot(server.url()).exitCode()).isZero();
    }
  }

  @Test
  void headersDoNotFollowARedirectElsewhere() throws IOException {
    try (var other = new LoopbackServer(HttpQuirksTest::serveSession);
        var server = new LoopbackServer((exchange, message) -> redirect(exchange, other.url()))) {
      assertThat(snapshot(server.url()).err()).contains("it redirects with HTTP 307");
      assertThat(other.requests()).isEmpty();
    }
  }

  @Test
  void anErrorThatEchoesSecretsIsMasked() throws IOException {
    String echo = "{\"error\": {\"message\": \"no: tok-5f2a91c0, hunter22, a b-9\"}}";
    try (var server =
        new LoopbackServer((exchange, message) -> LoopbackServer.reply(exchange, 400, echo))) {
      Outcome outcome = snapshot(server.url().replace("//", "//ann:hunter22@") + "?code=a%20b-9");

      assertThat(outcome.exitCode()).isEqualTo(2);
      assertThat(outcome.err())
          .contains("no: ************, ********, *****", "sends the headers Authorization")
          .doesNotContain("tok-", "hunter", "ann:", "b-9");
    }
  }

  @Test
  void aRefusalIsNamed() throws IOException {
    try (var server =
        new LoopbackServer((exchange, message) -> LoopbackServer.reply(exchange, 401, ""))) {
      assertThat(snapshot(server.url()).err()).contains("it refused with HTTP 401");
    }
  }

  @Test
  void aWebPageIsNoAnswer() throws IOException {
    try (var server =
        new LoopbackServer((exchange, message) -> LoopbackServer.reply(exchange, 200, "<html>"))) {
      assertThat(snapshot(server.url()).err()).contains("holds no JSON-RPC answer");
    }
  }

  @Test
  void aStreamThatNeverAnswersRunsOutOfTime() throws IOException {
    try (var server =
        new LoopbackServer((exchange, message) -> LoopbackServer.stream(exchange, ": wait\n\n"))) {
      assertThat(snapshot(server.url(), "--timeout", "1").err()).contains("after 1 s");
    }
  }

  @Test
  void anAddressThatIsNoUrlIsNotQuoted() throws IOException {
    assertThat(snapshot("${BASE}/mcp?key=hunter22").err())
        .contains("is not valid for HTTP")
        .doesNotContain("hunter22");
  }

  private static Outcome snapshot(String url, String... options) throws IOException {
    try (Sandbox sandbox = Sandbox.withGit()) {
      Peers.configure(sandbox, Peers.http(url, HEADERS));
      return Peers.snapshot(sandbox, options);
    }
  }

  private static void redirect(HttpExchange exchange, String location) throws IOException {
    exchange.getResponseHeaders().set("Location", location);
    LoopbackServer.reply(exchange, 307, "");
  }

  private static void serveSession(HttpExchange exchange, JsonNode message) throws IOException {
    String events =
        "id: 1\r\ndata:\r\n\r\n"
            + "data: {\"jsonrpc\": \"2.0\", \"method\": \"notifications/message\"}\r\n\r\n"
            + "event: message\r\ndata: {\"id\": "
            + message.get("id")
            + ",\r\ndata: \"result\": %s}\r\n\r\n";
    switch (message.path("method").asText()) {
      case "server/discover" ->
          LoopbackServer.reply(exchange, 400, "{\"id\": null, \"error\": {\"code\": -32000}}");
      case "initialize" -> {
        exchange.getResponseHeaders().set("Mcp-Session-Id", "s1");
        LoopbackServer.stream(exchange, events.formatted("{\"protocolVersion\": \"2025-03-26\"}"));
      }
      case "tools/list" ->
          LoopbackServer.stream(
              exchange, events.formatted("{\"tools\": [" + ScriptedServer.TOOL + "]}"));
      default -> LoopbackServer.reply(exchange, 202, "");
    }
  }
}
