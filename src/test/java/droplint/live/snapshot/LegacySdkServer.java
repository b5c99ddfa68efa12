package droplint.live.snapshot;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.io.IOException;
import java.util.Map;
import reactor.core.publisher.Mono;

/** A server of the era of {@code initialize}, built with the official SDK. */
final class LegacySdkServer implements McpStatelessServerTransport {
  private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());

  private McpStatelessServerHandler handler;

  /** Serves on the standard streams. */
  public static void main(String[] arguments) {
    McpServer.sync(new StdioServerTransportProvider(JSON))
        .instructions(Peers.INSTRUCTIONS)
        .toolCall(tool("search", Peers.LONG_DESCRIPTION), (exchange, call) -> null)
        .toolCall(tool("lookup", Peers.SHORT_DESCRIPTION), (exchange, call) -> null)
        .build();
  }

  static LoopbackServer onLoopback() throws IOException {
    var bridge = new LegacySdkServer();
    McpServer.sync(bridge)
        .instructions(Peers.INSTRUCTIONS)
        .toolCall(tool("search", Peers.LONG_DESCRIPTION), (context, call) -> null)
        .toolCall(tool("lookup", Peers.SHORT_DESCRIPTION), (context, call) -> null)
        .build();
    return new LoopbackServer(
        (exchange, message) -> {
          if (McpSchema.deserializeJsonRpcMessage(JSON, message.toString())
              instanceof McpSchema.JSONRPCRequest request) {
            try {
              Object response =
                  bridge.handler.handleRequest(McpTransportContext.EMPTY, request).block();
              LoopbackServer.reply(exchange, 200, JSON.writeValueAsString(response));
            } catch (RuntimeException unknownMethod) {
              LoopbackServer.reply(exchange, 500, "Internal error");
            }
          } else {
            LoopbackServer.reply(exchange, 202, "");
          }
        });
  }

  @Override
  public void setMcpHandler(McpStatelessServerHandler given) {
    handler = given;
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }

  private static McpSchema.Tool tool(String name, String description) {
    return McpSchema.Tool.builder(name, Map.of("type", "object")).description(description).build();
  }
}
