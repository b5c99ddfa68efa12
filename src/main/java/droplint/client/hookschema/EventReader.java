package droplint.client.hookschema;

import droplint.client.ClientData;
import droplint.client.Release;
import droplint.client.hookschema.HookFault.Kind;
import droplint.syntax.Node;
import droplint.syntax.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads event maps: events hold groups, and groups hold hooks. */
final class EventReader {
  private static final int MAX_TYPOS = 2;

  private final ClientData data;
  private final List<HookEntry> hooks = new ArrayList<>();

  EventReader(ClientData data) {
    this.data = data;
  }

  /** The valid hooks read so far. */
  List<HookEntry> hooks() {
    return hooks;
  }

  void read(Node eventMap, List<HookFault> faults) {
    if (!(eventMap instanceof Node.Mapping)) {
      faults.add(wrongKind(Kind.HOOKS_NOT_OBJECT, "", eventMap));
    }
    for (Node.Entry event : eventMap.effectiveEntries()) {
      if (!HookSchema.isEvent(data, event.key())) {
        boolean wrapsEvents =
            event.key().equals("hooks") && HookSchema.holdsEvents(data, event.value());
        if (!wrapsEvents) {
          faults.add(unknown(event, eventMap));
        }
      } else if (event.value() instanceof Node.Sequence groups) {
        for (Node group : groups.items()) {
          readGroup(event.key(), group, faults);
        }
      } else {
        faults.add(
            new HookFault(
                Kind.EVENT_NOT_LIST, event.keySpan(), event.key(), event.value(), "", ""));
      }
    }
  }

  private HookFault unknown(Node.Entry event, Node eventMap) {
    String name = event.key();
    Release later = data.introduces("hooks.events", name);
    if (later != null) {
      return new HookFault(
          Kind.FUTURE_EVENT, event.keySpan(), name, event.value(), "", later.toString());
    }
    String meant = Spelling.nearest(name, data.names("hooks.events"), MAX_TYPOS);
    boolean isComment = meant == null && isComment(event);
    Kind kind = isComment || Misplaced.isParkingName(name) ? Kind.PARKED : Kind.UNKNOWN_EVENT;
    String free = meant == null || eventMap.entry(meant) != null ? "" : meant;
    if (name.equalsIgnoreCase(free) && isSound(free, event.value())) {
      kind = Kind.WRONG_CASE;
    }
    return new HookFault(kind, event.keySpan(), name, event.value(), "", free);
  }

  /** A flag, or a string that reads as prose and not as a command for an invented event. */
  private boolean isComment(Node.Entry entry) {
    Node value = entry.value();
    if (value instanceof Node.Text text) {
      return text.value().isEmpty()
          || Character.isUpperCase(text.value().charAt(0))
          || data.names("hooks.commentKeys").contains(entry.key());
    }
    return value instanceof Node.Bool || value instanceof Node.Numeric;
  }

  /** Under its right name, a strict event with a fault would discard the whole file. */
  private boolean isSound(String event, Node groups) {
    var trial = new EventReader(data);
    List<HookFault> faults = new ArrayList<>();
    for (Node group : groups.items()) {
      trial.readGroup(event, group, faults);
    }
    return groups instanceof Node.Sequence && faults.isEmpty();
  }

  private void readGroup(String event, Node group, List<HookFault> faults) {
    HookFault fault = groupFault(event, group);
    if (fault != null) {
      faults.add(fault);
      return;
    }
    for (Node entry : group.itemsAt("hooks")) {
      HookFault invalid =
          entry instanceof Node.Mapping
              ? EntryShape.fault(data, event, entry)
              : wrongKind(Kind.ENTRY_NOT_OBJECT, event, entry);
      if (invalid == null) {
        hooks.add(new HookEntry(event, group, entry));
      } else {
        faults.add(invalid);
      }
    }
  }

  private @Nullable HookFault groupFault(String event, Node group) {
    if (!(group instanceof Node.Mapping)) {
      return wrongKind(Kind.GROUP_NOT_OBJECT, event, group);
    }
    Node matcher = group.get("matcher");
    if (matcher != null && matcher.text() == null) {
      return new HookFault(Kind.BAD_VALUE, matcher.span(), event, matcher, "matcher", "a string");
    }
    Node list = group.get("hooks");
    if (list == null) {
      Node.Entry type = group.entry("type");
      return type != null && EntryShape.fault(data, event, group) == null
          ? new HookFault(Kind.FLAT_ENTRY, type.keySpan(), event, group, "", "")
          : EntryShape.missing(event, group, "hooks");
    }
    return list instanceof Node.Sequence
        ? null
        : new HookFault(Kind.BAD_VALUE, list.span(), event, list, "hooks", "a list");
  }

  private static HookFault wrongKind(Kind kind, String event, Node node) {
    return new HookFault(kind, node.span(), event, node, "", "");
  }
}
