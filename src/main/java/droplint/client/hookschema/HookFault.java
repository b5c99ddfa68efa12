package droplint.client.hookschema;

import droplint.syntax.Node;
import droplint.syntax.Span;

/**
 * One thing that is wrong with a declaration of hooks.
 *
 * @param event the event as written; empty for a fault of {@code hooks} itself
 * @param node the faulty value, or the object that lacks a key
 * @param key the key concerned; for a misplaced event, the key that it stands under
 * @param expected what belongs there; for an unknown event, the likely name or a release
 */
public record HookFault(
    Kind kind, Span span, String event, Node node, String key, String expected) {

  /** What is wrong. */
  public enum Kind {
    HOOKS_NOT_OBJECT,
    EVENT_NOT_LIST,
    GROUP_NOT_OBJECT,
    /** A valid hook stands where its group belongs. */
    FLAT_ENTRY,
    ENTRY_NOT_OBJECT,
    MISSING_KEY,
    BAD_VALUE,
    UNKNOWN_EVENT,
    /** Sound hooks under an event whose letter case is wrong. */
    WRONG_CASE,
    /** An event of a later release. */
    FUTURE_EVENT,
    MISPLACED_EVENT,
    /** A comment, or hooks that were renamed to switch them off. */
    PARKED
  }

  /** Whether the fault is in the shape of a known event's hooks, not in a name or a place. */
  boolean isInvalidShape() {
    return switch (kind) {
      case UNKNOWN_EVENT, WRONG_CASE, FUTURE_EVENT, MISPLACED_EVENT, PARKED -> false;
      default -> true;
    };
  }

  /** Whether the fault is a key of the event map that names no event. */
  boolean isUnknownName() {
    return !isInvalidShape() && kind != Kind.MISPLACED_EVENT && key.isEmpty();
  }
}
