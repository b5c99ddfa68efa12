package droplint.live.snapshot;

import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks one server for its instructions and tools, in whichever era of the protocol it speaks: the
 * modern one has no handshake and a version on every request, the older one starts with {@code
 * initialize}.
 */
final class Interview {
  private static final String MODERN = "2026-07-28";
  private static final String NEWEST_WITH_HANDSHAKE = "2025-11-25";
  private static final String META = "io.modelcontextprotocol/";
  private static final int UNSUPPORTED_VERSION = -32022;

  /** A header mismatch and a missing capability: errors that only a modern server gives. */
  private static final Set<Integer> MODERN_REFUSALS = Set.of(-32020, -32021);

  private final Endpoint endpoint;
  private final Limits limits;
  private final Map<String, @Nullable Object> clientInfo;
  private final Consumer<String> progress;
  private final long start = System.nanoTime();
  private Inbox inbox;
  private boolean isIntroduced;
  private boolean isModern;

  Interview(Endpoint endpoint, Limits limits, String clientVersion, Consumer<String> progress) {
    this.endpoint = endpoint;
    this.limits = limits;
    this.clientInfo = JsonWriter.object("name", "droplint", "version", clientVersion);
    this.progress = progress;
    this.inbox = new Inbox(limits.bytes());
  }

  Snapshot conduct() throws SnapshotFailure {
    try (RpcClient server = connect()) {
      server.useVersion(MODERN);
      int probe = server.ask("server/discover", modernParams());
      return collect(server, introduction(server, probe));
    } catch (SnapshotFailure.HangUp e) {
      if (isIntroduced) {
        throw e;
      }
    }
    // Some older servers exit on any first request but `initialize`.
    inbox = new Inbox(limits.bytes());
    try (RpcClient server = connect()) {
      return collect(server, completeHandshake(server, beginHandshake(server)));
    }
  }

  /** What the server printed besides its messages. It may hold secrets. */
  String log() {
    return inbox.logged();
  }

  private RpcClient connect() throws SnapshotFailure {
    return new RpcClient(endpoint.open(inbox, limits), inbox, start, limits.time());
  }

  /** The result that holds the server's instructions and capabilities. */
  private Node introduction(RpcClient server, int probe) throws SnapshotFailure {
    if (!speaksModern(server.answerWithin(probe, limits.probe()))) {
      int handshake = beginHandshake(server);
      // A modern server that was slow to start answers the probe late, and refuses the handshake.
      if (server.answer(handshake).get("result") != null
          || !speaksModern(server.answerWithin(probe, limits.probe()))) {
        return completeHandshake(server, handshake);
      }
    }
    isModern = true;
    server.useVersion(MODERN);
    progress.accept("speaks MCP " + MODERN);
    return server.resultOf(probe);
  }

  private static boolean speaksModern(@Nullable Node answer) throws SnapshotFailure {
    if (answer == null) {
      return false;
    }
    int code = answer.get("error", "code") instanceof Node.Numeric given ? (int) given.value() : 0;
    List<String> versions = new ArrayList<>();
    for (Node version :
        code == UNSUPPORTED_VERSION
            ? answer.itemsAt("error", "data", "supported")
            : answer.itemsAt("result", "supportedVersions")) {
      versions.add(String.valueOf(version.text()));
    }
    if (versions.contains(MODERN) || MODERN_REFUSALS.contains(code)) {
      return true;
    }
    // Versions are dates, so they sort as text.
    if (!versions.isEmpty() && Collections.min(versions).compareTo(MODERN) > 0) {
      throw new SnapshotFailure(
          "it speaks only MCP " + String.join(", ", versions) + "; droplint knows up to " + MODERN);
    }
    return false;
  }

  private int beginHandshake(RpcClient server) throws SnapshotFailure {
    server.useVersion(null);
    return server.ask(
        "initialize",
        JsonWriter.object(
            "protocolVersion",
            NEWEST_WITH_HANDSHAKE,
            "capabilities",
            Map.of(),
            "clientInfo",
            clientInfo));
  }

  private Node completeHandshake(RpcClient server, int handshake) throws SnapshotFailure {
    Node result = server.resultOf(handshake);
    String version = result.textAt("protocolVersion");
    if (version == null || !version.matches("\\d{4}-\\d\\d-\\d\\d")) {
      throw new SnapshotFailure("its answer to `initialize` names no protocol version");
    }
    server.useVersion(version);
    server.tell("notifications/initialized");
    progress.accept("speaks MCP " + version);
    return result;
  }

  private Snapshot collect(RpcClient server, Node introduction) throws SnapshotFailure {
    isIntroduced = true;
    boolean offersTools = introduction.get("capabilities", "tools") != null;
    List<Node> tools = new ArrayList<>();
    Set<String> cursors = new HashSet<>();
    String cursor = null;
    do {
      Map<String, @Nullable Object> params = isModern ? modernParams() : JsonWriter.object();
      if (cursor != null) {
        params.put("cursor", cursor);
      }
      int request = server.ask("tools/list", params);
      if (!offersTools && cursor == null && server.answer(request).get("error") != null) {
        break;
      }
      Node page = server.resultOf(request);
      if (!(page.get("tools") instanceof Node.Sequence listed)) {
        throw new SnapshotFailure("its answer to `tools/list` has no list of tools");
      }
      tools.addAll(listed.items());
      cursor = nextCursor(page, cursors);
    } while (cursor != null);
    return Snapshot.of(introduction.textAt("instructions"), tools);
  }

  /** Null after the last page, which some servers mark with an empty cursor. */
  private @Nullable String nextCursor(Node page, Set<String> seen) throws SnapshotFailure {
    String cursor = page.textAt("nextCursor");
    if (cursor == null || cursor.isEmpty()) {
      return null;
    }
    if (!seen.add(cursor)) {
      throw new SnapshotFailure("it repeats a cursor, so its list of tools never ends");
    }
    if (seen.size() >= limits.pages()) {
      throw new SnapshotFailure(
          "it has more than droplint's limit of " + limits.pages() + " pages");
    }
    // Often enough to show life, and never a screenful.
    if (Integer.bitCount(seen.size()) == 1) {
      progress.accept("asking for page " + (seen.size() + 1));
    }
    return cursor;
  }

  private Map<String, @Nullable Object> modernParams() {
    return JsonWriter.object(
        "_meta",
        JsonWriter.object(
            META + "protocolVersion",
            MODERN,
            META + "clientInfo",
            clientInfo,
            META + "clientCapabilities",
            Map.of()));
  }
}
