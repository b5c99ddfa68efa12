package droplint.live.snapshot;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.StdioMcpTransport;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A server of the protocol's modern era, built with the official SDK. It has two pages of tools.
 */
final class ModernSdkServer implements McpSyncToolRepository {
  private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());

  /** Serves on the standard streams. */
  public static void main(String[] arguments) {
    new StdioMcpTransport(build(), JSON).start().block();
  }

  static LoopbackServer onLoopback() throws IOException {
    McpServer server = build();
    return new LoopbackServer(
        (exchange, message) -> {
          var request =
              (JsonRpc.JSONRPCRequest) JsonRpc.deserializeMessage(JSON, message.toString());
          McpTransportResponse response =
              server.handleBlocking(McpTransportContext.EMPTY, request).block();
          if (response instanceof McpTransportResponse.Error refusal) {
            LoopbackServer.reply(exchange, 400, JSON.writeValueAsString(refusal.response()));
          } else {
            var result = (McpTransportResponse.Result) response;
            LoopbackServer.reply(exchange, 200, JSON.writeValueAsString(result.response()));
          }
        });
  }

  private static McpServer build() {
    return McpServer.builder()
        .serverInfo(McpSchema.Implementation.builder("records", "1").build())
        .instructions(Peers.INSTRUCTIONS)
        .jsonMapper(JSON)
        .feature(ToolsFeature.ofSync(new ModernSdkServer()))
        .build();
  }

  @Override
  public ToolsPage list(McpRequestContext context, String cursor) {
    return cursor == null
        ? new ToolsPage(List.of(tool("search", Peers.LONG_DESCRIPTION)), "second", null, null)
        : ToolsPage.of(List.of(tool("lookup", Peers.SHORT_DESCRIPTION)));
  }

  @Override
  public McpSyncTool find(McpRequestContext context, String name) {
    throw new UnsupportedOperationException("a snapshot calls no tool");
  }

  private static McpSchema.Tool tool(String name, String description) {
    return McpSchema.Tool.builder(name, Map.of("type", "object")).description(description).build();
  }
}
