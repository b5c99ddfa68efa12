package droplint.client.hookschema;

import droplint.client.ClientData;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Validates hook declarations for the areas whose files an invalid hook can take down. */
public final class HookSchema {
  private HookSchema() {}

  /**
   * The fault for which the client discards the host, or null. The caller reports it. A fault that
   * takes only the host's hooks, as any does in a skill, is left to the loader of hooks.
   *
   * @param holder the whole file or frontmatter, in which {@code hooks} is a key
   */
  public static @Nullable HostDiscarded fatalFault(ClientData data, Node holder, HookHost host) {
    HostDiscarded discarded = read(data, holder, host).discarded();
    return discarded == null || discarded.hooksOnly() ? null : discarded;
  }

  /** Whether a settings key is {@code hooks}, is an event name or holds one. */
  public static boolean owns(ClientData data, Node.Entry entry) {
    return entry.key().equals("hooks")
        || isEvent(data, entry.key())
        || (!entry.key().equals("env") && holdsEvents(data, entry.value()));
  }

  /** Whether an object has an event with at least one group among its own keys. */
  public static boolean holdsEvents(ClientData data, Node node) {
    for (Node.Entry entry : node.entries()) {
      if (declaresHooks(data, entry)) {
        return true;
      }
    }
    return false;
  }

  /** Sorts a host's hooks into those that load and those that do not. */
  public static Declaration read(ClientData data, Node holder, HookHost host) {
    var events = new EventReader(data);
    List<HookFault> faults = new ArrayList<>();
    if (host == HookHost.PLUGIN_MANIFEST) {
      for (Node eventMap : inlineMaps(holder)) {
        events.read(eventMap, faults);
        new Misplaced(data, faults).findInEventMap(eventMap);
      }
    } else {
      Node hooks = holder.get("hooks");
      if (hooks != null && !countsAsAbsent(hooks, host)) {
        events.read(hooks, faults);
      }
      new Misplaced(data, faults).findInHolder(holder, host.isFrontmatter());
    }
    List<HookFault> fatal = new ArrayList<>();
    List<EntryIgnored> ignored = new ArrayList<>();
    for (HookFault fault : faults) {
      if (isFatal(data, fault, host)) {
        fatal.add(fault);
      } else {
        ignored.add(new EntryIgnored(fault, data.isNewerThanData()));
      }
    }
    if (fatal.isEmpty()) {
      return new Declaration(events.hooks(), ignored, null);
    }
    boolean spared = host == HookHost.PLUGIN_FILE || host == HookHost.SUBAGENT;
    boolean hooksOnly = host == HookHost.SKILL || (spared && !data.has("hooks.strictEvents"));
    return new Declaration(
        events.hooks(), List.of(), new HostDiscarded(fatal, host, hooksOnly, null));
  }

  /** The event maps in a plugin manifest's {@code hooks}, which may also name files. */
  public static List<Node> inlineMaps(Node manifest) {
    if (manifest.get("hooks") instanceof Node.Mapping map) {
      return List.of(map);
    }
    List<Node> maps = new ArrayList<>();
    for (Node item : manifest.itemsAt("hooks")) {
      if (item instanceof Node.Mapping) {
        maps.add(item);
      }
    }
    return maps;
  }

  static boolean isEvent(ClientData data, String name) {
    return data.names("hooks.events").contains(name);
  }

  static boolean declaresHooks(ClientData data, Node.Entry entry) {
    List<Node> groups = entry.value().items();
    return !groups.isEmpty() && groups.get(0) instanceof Node.Mapping && isEvent(data, entry.key());
  }

  /** Frontmatter's {@code hooks} is looked at only if JavaScript takes it for true. */
  private static boolean countsAsAbsent(Node hooks, HookHost host) {
    if (!host.isFrontmatter()) {
      return hooks instanceof Node.Null;
    }
    return hooks instanceof Node.Null
        || "".equals(hooks.text())
        || (hooks instanceof Node.Bool flag && !flag.value())
        || (hooks instanceof Node.Numeric number && number.value() == 0);
  }

  private static boolean isFatal(ClientData data, HookFault fault, HookHost host) {
    if (fault.kind() == HookFault.Kind.HOOKS_NOT_OBJECT) {
      return !host.isSettings() || !fault.node().items().isEmpty();
    }
    if (!data.has("hooks.strictEvents")) {
      return fault.isInvalidShape() || (!host.isSettings() && fault.isUnknownName());
    }
    return data.names("hooks.strictEvents").contains(fault.event())
        && !(fault.kind() == HookFault.Kind.EVENT_NOT_LIST && fault.node() instanceof Node.Null);
  }
}
