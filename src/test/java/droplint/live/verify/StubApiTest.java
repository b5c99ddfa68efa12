package droplint.live.verify;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;

class StubApiTest {
  private static final String WITH_TOOLS = "{\"stream\": true, \"tools\": [{\"name\": \"Read\"}]}";

  private final HttpClient http =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  @Test
  void playsTheScriptOnlyToRequestsThatOfferTools() throws Exception {
    try (var api = new StubApi(List.of(new ToolCall("Read", "{}")), 4)) {
      assertThat(post(api, "/v1/messages", "{\"stream\": true}").body()).contains("end_turn");
      assertThat(post(api, "/v1/messages?beta=true", WITH_TOOLS).body())
          .contains("\"name\":\"Read\"", "\"stop_reason\":\"tool_use\"");
      assertThat(post(api, "/v1/messages", WITH_TOOLS).body()).contains("end_turn");
      assertThat(api.requests())
          .extracting(Request::offersTools)
          .containsExactly(false, true, true);
    }
  }

  @Test
  void countsTokensByLength() throws Exception {
    try (var api = new StubApi(List.of(), 2)) {
      String body = "{\"messages\":[{\"a\":\"bcd\"},\"efg\"]}";
      assertThat(post(api, "/v1/messages/count_tokens", body).body())
          .isEqualTo("{\"input_tokens\":" + "[{'a': 'bcd'}, 'efg']".length() / 2 + "}");
    }
  }

  @Test
  void recordsNeitherOtherPathsNorBrokenBodies() throws Exception {
    try (var api = new StubApi()) {
      assertThat(post(api, "/v1/other", WITH_TOOLS).statusCode()).isEqualTo(404);
      assertThat(post(api, "/v1/messages", "{").statusCode()).isEqualTo(404);
      assertThat(api.requests()).isEmpty();
    }
  }

  @Test
  void forwardsNothingWhenUsedAsAProxy() throws Exception {
    try (var proxy = new StubApi();
        var behind = new StubApi()) {
      var address =
          new InetSocketAddress(
              InetAddress.getLoopbackAddress(), URI.create(proxy.url()).getPort());
      HttpClient.newBuilder()
          .proxy(ProxySelector.of(address))
          .build()
          .send(
              request(behind, "/v1/messages", WITH_TOOLS), HttpResponse.BodyHandlers.discarding());
      assertThat(proxy.requests()).hasSize(1);
      assertThat(behind.requests()).isEmpty();
    }
  }

  private HttpResponse<String> post(StubApi api, String path, String body) throws Exception {
    return http.send(request(api, path, body), HttpResponse.BodyHandlers.ofString());
  }

  private static HttpRequest request(StubApi api, String path, String body) {
    return HttpRequest.newBuilder(URI.create(api.url() + path))
        .POST(HttpRequest.BodyPublishers.ofString(body))
        .build();
  }
}
