package droplint.client.hookschema;

import droplint.client.ClientData;
import droplint.syntax.Node;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds events that stand anywhere but directly under {@code hooks}. */
final class Misplaced {
  private final ClientData data;
  private final Set<String> strictEvents;
  private final int maxDepth;
  private final List<HookFault> faults;

  Misplaced(ClientData data, List<HookFault> faults) {
    this.data = data;
    this.strictEvents = data.names("hooks.strictEvents");
    this.maxDepth = data.number("hooks.misplacedDepth");
    this.faults = faults;
  }

  /** Whether a key looks renamed on purpose, to keep its hooks without running them. */
  static boolean isParkingName(String key) {
    return (!key.isEmpty() && !Character.isLetter(key.charAt(0)))
        || key.toLowerCase(Locale.ROOT).contains("disabled");
  }

  /** In frontmatter, a key such as {@code Setup} that holds no groups is not meant as an event. */
  void findInHolder(Node holder, boolean isFrontmatter) {
    for (Node.Entry entry : holder.effectiveEntries()) {
      if (entry.key().equals("hooks") && entry.value() instanceof Node.Mapping eventMap) {
        findInEventMap(eventMap);
        findOrdinary(eventMap.entry("hooks"));
      } else if (!entry.key().equals("env")) {
        findStrict(entry, "", 0);
        if (isFrontmatter
            ? isOrdinary(entry)
            : isOrdinaryName(entry.key()) && !isEmpty(entry.value())) {
          add(HookFault.Kind.MISPLACED_EVENT, entry, "");
        }
        findOrdinary(entry);
      }
    }
  }

  void findInEventMap(Node eventMap) {
    for (Node.Entry event : eventMap.effectiveEntries()) {
      findStrictBelow(event.value(), event.key(), 2);
    }
  }

  /** One fault stands for all the events under a key, since they share its cure. */
  private void findOrdinary(Node.@Nullable Entry parent) {
    if (parent == null) {
      return;
    }
    for (Node.Entry entry : parent.value().entries()) {
      if (isOrdinary(entry)) {
        add(
            isParkingName(parent.key()) ? HookFault.Kind.PARKED : HookFault.Kind.MISPLACED_EVENT,
            entry,
            parent.key());
        return;
      }
    }
  }

  private boolean isOrdinary(Node.Entry entry) {
    return HookSchema.declaresHooks(data, entry) && isOrdinaryName(entry.key());
  }

  private boolean isOrdinaryName(String key) {
    return HookSchema.isEvent(data, key) && !strictEvents.contains(key);
  }

  private void findStrict(Node.Entry entry, String parent, int depth) {
    if (strictEvents.contains(entry.key()) && !isEmpty(entry.value())) {
      add(HookFault.Kind.MISPLACED_EVENT, entry, parent);
    } else if (depth < maxDepth && !entry.key().equals("env")) {
      findStrictBelow(entry.value(), entry.key(), depth + 1);
    }
  }

  private void findStrictBelow(Node node, String parent, int depth) {
    if (node instanceof Node.Mapping) {
      for (Node.Entry entry : node.effectiveEntries()) {
        findStrict(entry, parent, depth);
      }
    } else if (depth < maxDepth) {
      for (Node item : node.items()) {
        findStrictBelow(item, parent, depth + 1);
      }
    }
  }

  private static boolean isEmpty(Node value) {
    return value instanceof Node.Null
        || (value instanceof Node.Sequence && value.items().isEmpty());
  }

  private void add(HookFault.Kind kind, Node.Entry event, String parent) {
    faults.add(new HookFault(kind, event.keySpan(), event.key(), event.value(), parent, ""));
  }
}
