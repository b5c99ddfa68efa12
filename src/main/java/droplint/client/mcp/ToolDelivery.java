package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Ledger;
import droplint.client.ToolNames;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import droplint.syntax.Unicode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the instructions and tools of saved lists to the model, in one session. */
final class ToolDelivery {
  private final ClientData data;
  private final TextCaps caps;
  private final @Nullable UpFront searchOff;
  private final @Nullable CapRaise raise;
  private final Ledger ledger;
  private final Map<String, Node.Text> takenNames = new HashMap<>();

  ToolDelivery(ClientData data, Settings settings, @Nullable CapRaise raise, Ledger ledger) {
    this.data = data;
    this.caps = TextCaps.of(data, settings);
    this.searchOff = UpFront.forSession(data, settings);
    this.raise = raise;
    this.ledger = ledger;
  }

  /** Records what a running server's list comes to. */
  void deliver(McpServer server, ToolList list) {
    ledger.add(serverItem(server.qualifiedName(), server.span().path(), list));
    for (Item tool : toolItems(server.qualifiedName(), server, list)) {
      ledger.add(tool);
    }
  }

  /** Reports the faults of a list that is no part of the session, as its users would meet them. */
  void checkAlone(String serverName, ToolList list) {
    takenNames.clear();
    serverItem(serverName, list.file(), list);
    toolItems(serverName, null, list);
  }

  private Item serverItem(String name, Path file, ToolList list) {
    Node.Text instructions = list.instructions();
    if (instructions == null) {
      return Item.of(Item.Kind.MCP_SERVER, name, file, "");
    }
    SentText text = SentText.raw(instructions);
    Overflow overflow = overflowOf(text, caps.lower());
    LongText cause =
        overflow == null ? null : new LongText.ServerInstructions(overflow, caps, raise);
    return capped(Item.Kind.MCP_SERVER, name, file, text.value(), caps.lower(), cause);
  }

  private List<Item> toolItems(String serverName, @Nullable McpServer server, ToolList list) {
    List<@Nullable RejectedTool> faults = new ArrayList<>();
    RejectedTool fatal = null;
    for (Node tool : list.tools()) {
      RejectedTool fault = ToolShape.faultOf(data, tool, list.tools().size() - 1);
      faults.add(fault);
      if (fault != null) {
        ledger.report(fault);
        fatal = fault.alsoLost() > 0 ? fault : fatal;
      }
    }
    String prefix = ToolNames.MCP_PREFIX + ToolNames.sanitise(serverName) + "__";
    List<Item> items = new ArrayList<>();
    for (int i = 0; i < faults.size(); i++) {
      Node tool = list.tools().get(i);
      Cause loss = faults.get(i) != null ? faults.get(i) : fatal;
      String fullName = prefix;
      if (tool.get("name") instanceof Node.Text name) {
        String sentAs = ToolNames.sanitise(SentText.cleaned(name).value());
        fullName += sentAs;
        loss = loss != null ? loss : claim(fullName, sentAs, name);
      }
      items.add(
          loss != null
              ? Item.lost(Item.Kind.MCP_TOOL, fullName, list.file(), loss)
              : toolItem(fullName, server, tool));
    }
    return items;
  }

  /** Takes a full name for a tool, or reports and returns why it cannot have it. */
  private @Nullable Cause claim(String fullName, String sentAs, Node.Text name) {
    int limit =
        data.has("mcp.toolNameLength") ? data.number("mcp.toolNameLength") : Integer.MAX_VALUE;
    Node.Text first = takenNames.putIfAbsent(fullName, name);
    Cause loss = null;
    if (fullName.length() > limit) {
      loss = new DroppedToolName.TooLong(name.span(), name.value(), fullName.length(), limit);
    } else if (first != null) {
      loss = new DroppedToolName.Taken(name.span(), name.value(), sentAs, first);
    }
    if (loss != null) {
      ledger.report(loss);
    }
    return loss;
  }

  private Item toolItem(String fullName, @Nullable McpServer server, Node tool) {
    UpFront upFront = searchOff != null ? searchOff : UpFront.forTool(server, tool);
    int cap = upFront == null ? caps.search() : caps.lower();
    String description = "";
    LongText cause = null;
    if (tool.get("description") instanceof Node.Text written) {
      SentText text = SentText.cleaned(written);
      description = text.value();
      cause = lengthFault(Objects.requireNonNull(tool.textAt("name")), text, cap, upFront);
    }
    Item item =
        capped(Item.Kind.MCP_TOOL, fullName, tool.span().path(), description, cap, cause)
            .withDetail("cap " + cap);
    return upFront == null ? item.onDemand(null) : item;
  }

  private @Nullable LongText lengthFault(
      String tool, SentText text, int cap, @Nullable UpFront upFront) {
    int length = text.value().length();
    if (length <= cap && length > caps.lower()) {
      return new LongText.NeedsSearch(tool, Overflow.of(text, caps.lower(), true), caps, raise);
    }
    Overflow overflow = overflowOf(text, cap);
    return overflow == null
        ? null
        : new LongText.Description(
            tool, overflow, caps, cap < caps.search() ? upFront : null, raise);
  }

  /** What passes the cap, or else the cap of older releases; null if the text fits both. */
  private @Nullable Overflow overflowOf(SentText text, int cap) {
    int length = text.value().length();
    if (length > cap) {
      return Overflow.of(text, cap, true);
    }
    return length > caps.oldest() ? Overflow.of(text, caps.oldest(), false) : null;
  }

  private Item capped(
      Item.Kind kind, String name, Path file, String text, int cap, @Nullable LongText cause) {
    if (cause != null) {
      ledger.report(cause);
    }
    return text.length() <= cap
        ? Item.of(kind, name, file, text)
        : Item.of(kind, name, file, Unicode.head(text, cap) + data.text("mcp.cutMarker"))
            .reducedTo(Item.Form.CUT, cause);
  }
}
