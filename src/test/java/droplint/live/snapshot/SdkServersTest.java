package droplint.live.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Snapshots of real servers, in both eras of the protocol and on both transports. */
class SdkServersTest {
  @Test
  void handshakeOnStdio() throws IOException {
    snapshotThenLint(Peers.stdio(Peers.java(LegacySdkServer.class), Map.of()), "2025-11-25");
  }

  @Test
  void modernOnStdio() throws IOException {
    snapshotThenLint(Peers.stdio(Peers.java(ModernSdkServer.class), Map.of()), "2026-07-28");
  }

  @Test
  void handshakeOnHttp() throws IOException {
    try (LoopbackServer server = LegacySdkServer.onLoopback()) {
      snapshotThenLint(Peers.http(server.url(), Map.of()), "2025-11-25");
      assertThat(server.headers("MCP-Protocol-Version"))
          .containsExactly("2026-07-28", "-", "2025-11-25", "2025-11-25");
    }
  }

  @Test
  void modernOnHttp() throws IOException {
    try (LoopbackServer server = ModernSdkServer.onLoopback()) {
      snapshotThenLint(Peers.http(server.url(), Map.of()), "2026-07-28");
      assertThat(server.headers("MCP-Protocol-Version")).containsOnly("2026-07-28");
      assertThat(server.headers("Mcp-Method"))
          .containsExactly("server/discover", "tools/list", "tools/list");
    }
  }

  private static void snapshotThenLint(Map<String, Object> entry, String version)
      throws IOException {
    try (Sandbox sandbox = Sandbox.withGit()) {
      Peers.configure(sandbox, entry);

      Outcome outcome = Peers.snapshot(sandbox);

      assertThat(outcome.exitCode()).as(outcome.err()).isZero();
      assertThat(outcome.err()).contains("records: speaks MCP " + version);
      JsonNode saved = new ObjectMapper().readTree(sandbox.read(Peers.SNAPSHOT));
      assertThat(saved.get("instructions").asText()).isEqualTo(Peers.INSTRUCTIONS);
      assertThat(saved.findValuesAsText("name")).containsExactly("lookup", "search");

      Outcome lint = sandbox.lint(".", "--format", "json");

      assertThat(lint.exitCode()).isEqualTo(1);
      assertThat(lint.findings())
          .singleElement()
          .asString()
          .startsWith("error mcp-description-truncated " + Peers.SNAPSHOT);
      assertThat(lint.json().at("/findings/0/message").asText())
          .contains("17,000 characters", "16,384", "`Never guess an id.");
    }
  }
}
