package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.mcp.MissingServersKey.Reason;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Spelling;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code .mcp.json} and the files of its shape. */
final class ServerFiles {
  static final String NAME = ".mcp.json";
  static final String KEY = "mcpServers";

  private ServerFiles() {}

  /** The file's entries, or null if the client loses them all, which is then reported. */
  static @Nullable List<Node.Entry> read(
      Launch launch, Source source, boolean allowsBareMap, Ledger ledger) {
    Json json = launch.documents().json(source);
    JsonFault fault = json.fault();
    Node root = json.root();
    if (fault != null && fault.kind() == JsonFault.Kind.PAST_LIMITS) {
      return null;
    }
    if (fault != null || (root != null && source.encoding().isUtf16())) {
      ledger.lose(Item.Kind.MCP_SERVER, "", source.path(), new UnparsableConfig(source, fault));
      return null;
    }
    if (root == null) {
      return List.of();
    }
    if (root.get(KEY) instanceof Node.Mapping servers) {
      return entriesOf(servers);
    }
    if (allowsBareMap && root instanceof Node.Mapping && root.get(KEY) == null) {
      return objectsIn(root);
    }
    MissingServersKey missing = whereInstead(launch.data(), root);
    if (missing == null) {
      return List.of();
    }
    ledger.lose(Item.Kind.MCP_SERVER, "", source.path(), missing);
    return null;
  }

  /** The entries of a server map, without the strings that people add as comments. */
  static List<Node.Entry> entriesOf(@Nullable Node servers) {
    List<Node.Entry> entries = new ArrayList<>();
    if (servers != null) {
      for (Node.Entry entry : servers.effectiveEntries()) {
        String key = entry.key();
        boolean comment =
            !(entry.value() instanceof Node.Mapping)
                && (key.isEmpty()
                    || "_/#$".indexOf(key.charAt(0)) >= 0
                    || key.equalsIgnoreCase("comment"));
        if (!comment) {
          entries.add(entry);
        }
      }
    }
    return entries;
  }

  /** The entries of a mapping that look like servers, whatever the mapping is. */
  static List<Node.Entry> serversIn(Node map) {
    List<Node.Entry> servers = new ArrayList<>();
    for (Node.Entry entry : map.effectiveEntries()) {
      if (isServer(entry.value())) {
        servers.add(entry);
      }
    }
    return servers;
  }

  private static List<Node.Entry> objectsIn(Node map) {
    List<Node.Entry> objects = new ArrayList<>();
    for (Node.Entry entry : map.effectiveEntries()) {
      if (!entry.value().entries().isEmpty()) {
        objects.add(entry);
      }
    }
    return objects;
  }

  private static @Nullable MissingServersKey whereInstead(ClientData data, Node root) {
    Span opening = root.span().slice(0, 1);
    if (!root.items().isEmpty()) {
      return new MissingServersKey(opening, Reason.LIST, "", root);
    }
    for (Node.Entry entry : root.effectiveEntries()) {
      Node value = entry.value();
      boolean meant =
          data.names("mcp.foreignServerKeys").contains(entry.key())
              || Spelling.nearest(entry.key(), List.of(KEY), 2) != null;
      if (meant && !isServer(value) && !(value.items().isEmpty() && value.entries().isEmpty())) {
        Reason reason =
            value instanceof Node.Sequence
                ? Reason.LIST
                : serversIn(value).isEmpty() ? Reason.NESTED : Reason.OTHER_KEY;
        return new MissingServersKey(entry.keySpan(), reason, entry.key(), root);
      }
    }
    List<Node.Entry> bare = serversIn(root);
    if (!bare.isEmpty()) {
      return new MissingServersKey(bare.get(0).keySpan(), Reason.BARE_MAP, bare.get(0).key(), root);
    }
    return isServer(root) ? new MissingServersKey(opening, Reason.BARE_ENTRY, "", root) : null;
  }

  private static boolean isServer(Node value) {
    return value.get("command") != null || value.get("url") != null;
  }
}
