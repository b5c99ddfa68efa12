package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.mcp.InvalidServer.Fault;
import droplint.client.mcp.InvalidServer.Reason;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds one server's entry to the shape that the client demands. */
final class EntryShape {
  private final ClientData data;
  private final McpServer server;
  private final Node config;
  private final List<Fault> faults = new ArrayList<>();

  private EntryShape(ClientData data, McpServer server) {
    this.data = data;
    this.server = server;
    this.config = server.config();
  }

  /** Why the client skips the entry, or null if it does not. */
  static @Nullable InvalidServer faultOf(ClientData data, McpServer server) {
    var shape = new EntryShape(data, server);
    shape.check();
    return shape.faults.isEmpty() ? null : new InvalidServer(server.name(), shape.faults);
  }

  private void check() {
    // A plugin's servers get a prefix, so no name of theirs is reserved.
    if (server.pluginRoot() == null && data.names("mcp.reservedNames").contains(server.name())) {
      faults.add(new Fault(Reason.RESERVED_NAME, server.span(), "", "", ""));
    }
    if (!(config instanceof Node.Mapping)) {
      wrong("", config, "an object");
      return;
    }
    checkTransport();
    Node timeout = config.get("timeout");
    if (timeout != null
        && !(timeout instanceof Node.Numeric number
            && number.value() > 0
            && number.value() == Math.rint(number.value()))) {
      wrong("timeout", timeout, "a whole number above zero");
    }
    Node always = config.get("alwaysLoad");
    if (always != null && !(always instanceof Node.Bool)) {
      wrong("alwaysLoad", always, "a boolean");
    }
  }

  private void checkTransport() {
    Node type = config.get("type");
    Node.Entry url = config.entry("url");
    Set<String> remoteTypes = data.names("mcp.remoteTypes");
    if (type != null && type.text() == null) {
      wrong("type", type, "a string");
    } else if (type == null && url != null && config.get("command") == null) {
      faults.add(new Fault(Reason.URL_WITHOUT_TYPE, url.keySpan(), "url", "", ""));
    } else if (server.isStdio()) {
      requireText("command");
      checkArguments();
      checkMap("env");
    } else if (remoteTypes.contains(server.type())) {
      requireText("url");
      checkMap("headers");
    } else {
      faults.add(
          new Fault(
              data.isNewerThanData() ? Reason.UNMEASURED_TYPE : Reason.UNKNOWN_TYPE,
              Objects.requireNonNull(type).span(),
              "type",
              server.type(),
              "`stdio`, `" + String.join("`, `", remoteTypes) + "`"));
    }
  }

  private void requireText(String field) {
    Node value = config.get(field);
    if (value == null) {
      faults.add(new Fault(Reason.FIELD_MISSING, server.span(), field, "", "a string"));
    } else if (value.text() == null) {
      wrong(field, value, "a string");
    } else if (server.isStdio() && "".equals(value.text())) {
      faults.add(new Fault(Reason.WRONG_VALUE, value.span(), field, "empty", "a program"));
    }
  }

  private void checkArguments() {
    Node arguments = config.get("args");
    if (arguments instanceof Node.Sequence) {
      for (int i = 0; i < arguments.items().size(); i++) {
        checkText("args[" + i + "]", arguments.items().get(i));
      }
    } else if (arguments != null) {
      wrong("args", arguments, "a list of strings");
    }
  }

  private void checkMap(String field) {
    Node map = config.get(field);
    if (map instanceof Node.Mapping) {
      for (Node.Entry pair : map.effectiveEntries()) {
        checkText(field + "." + pair.key(), pair.value());
      }
    } else if (map != null) {
      wrong(field, map, "an object of strings");
    }
  }

  private void checkText(String field, Node value) {
    if (value instanceof Node.Numeric || value instanceof Node.Bool) {
      faults.add(new Fault(Reason.UNQUOTED, value.span(), field, value.kind(), "a string"));
    } else if (value.text() == null) {
      wrong(field, value, "a string");
    }
  }

  private void wrong(String field, Node value, String wanted) {
    faults.add(new Fault(Reason.WRONG_VALUE, value.span(), field, value.kind(), wanted));
  }
}
