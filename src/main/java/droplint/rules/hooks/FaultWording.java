package droplint.rules.hooks;

import droplint.client.hookschema.HookFault;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.ObjectEdits;
import droplint.rules.Wording;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words a fault in a declaration, for the rules that differ only in what it costs. */
final class FaultWording {
  private FaultWording() {}

  /** What is wrong, as a clause. */
  static String clause(HookFault fault) {
    String event = Wording.quote(fault.event());
    String kind = fault.node().kind();
    return switch (fault.kind()) {
      case HOOKS_NOT_OBJECT -> "`hooks` is " + kind + ", not an object of events";
      case EVENT_NOT_LIST -> event + " holds " + kind + ", not a list of groups";
      case GROUP_NOT_OBJECT -> event + " lists " + kind + " where a group object belongs";
      case FLAT_ENTRY -> "this " + event + " hook is not inside a group's `hooks` list";
      case ENTRY_NOT_OBJECT -> "this " + event + " hook is " + kind + ", not an object";
      case MISSING_KEY -> "this " + event + " " + owner(fault) + " has no `" + fault.key() + "`";
      case BAD_VALUE ->
          "`"
              + fault.key()
              + "` of this "
              + event
              + " "
              + owner(fault)
              + " is "
              + found(fault)
              + ", not "
              + fault.expected();
      case WRONG_CASE ->
          event + " differs in letter case from the event `" + fault.expected() + "`";
      case UNKNOWN_EVENT -> event + " is not a hook event";
      case FUTURE_EVENT -> event + " is a hook event only from Claude Code " + fault.expected();
      case MISPLACED_EVENT -> event + " stands " + place(fault);
      case PARKED ->
          fault.key().isEmpty()
              ? event + " is not a hook event"
              : event + " stands " + place(fault);
    };
  }

  static String help(HookFault fault) {
    return switch (fault.kind()) {
      case HOOKS_NOT_OBJECT, EVENT_NOT_LIST, GROUP_NOT_OBJECT, ENTRY_NOT_OBJECT ->
          "the shape is `\"hooks\": {\"Event\": [{\"hooks\": [{\"type\": \"command\", \"command\":"
              + " \"…\"}]}]}`";
      case FLAT_ENTRY -> "keep `matcher` here and move the other keys into `\"hooks\": [{…}]`";
      case MISSING_KEY -> "add `" + fault.key() + "`, or remove the " + owner(fault);
      case BAD_VALUE -> "make `" + fault.key() + "` " + fault.expected();
      case UNKNOWN_EVENT, WRONG_CASE ->
          fault.expected().isEmpty()
              ? "move the hooks to an event such as `PreToolUse`, `PostToolUse` or `Stop`"
              : "write `" + fault.expected() + "`";
      case FUTURE_EVENT -> "upgrade Claude Code to " + fault.expected() + " or later";
      case MISPLACED_EVENT -> "move it directly under the top-level `hooks`, or delete it";
      case PARKED -> "nothing is lost if this is a comment, or switched off on purpose";
    };
  }

  /** Mends every one of the faults, or is null if one of them needs a person. */
  static @Nullable Fix fix(List<HookFault> faults) {
    List<Edit> edits = new ArrayList<>();
    for (HookFault fault : faults) {
      Edit edit = edit(fault);
      if (edit == null) {
        return null;
      }
      edits.add(edit);
    }
    HookFault first = faults.get(0);
    return new Fix(
        first.kind() == HookFault.Kind.FLAT_ENTRY
            ? "wrap the hook in a `hooks` list"
            : "write `" + first.expected() + "`",
        true,
        edits);
  }

  private static @Nullable Edit edit(HookFault fault) {
    if (fault.kind() == HookFault.Kind.FLAT_ENTRY) {
      return ObjectEdits.wrapInList(fault.node(), "hooks", "matcher");
    }
    return fault.kind() == HookFault.Kind.WRONG_CASE
        ? new Edit.Replace(fault.span().narrowTo(fault.event()), fault.expected())
        : null;
  }

  private static String owner(HookFault fault) {
    return fault.key().equals("hooks") || fault.key().equals("matcher") ? "group" : "hook";
  }

  /** A URL or an argument may be a secret, so those are never quoted. */
  private static String found(HookFault fault) {
    Node value = fault.node();
    if (value instanceof Node.Text text && fault.expected().startsWith("`")) {
      return Wording.quote(text.value());
    }
    return value instanceof Node.Numeric ? Wording.quote(value.span().text()) : value.kind();
  }

  private static String place(HookFault fault) {
    return switch (fault.key()) {
      case "" -> "outside `hooks`";
      case "hooks" -> "under a nested `hooks`, not the top-level one";
      default -> "under " + Wording.quote(fault.key()) + ", not directly under `hooks`";
    };
  }
}
