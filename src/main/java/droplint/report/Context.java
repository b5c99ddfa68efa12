package droplint.report;

import droplint.client.Cause;
import droplint.client.Delivery;
import droplint.client.Item;
import droplint.client.Trigger;
import droplint.rules.Area;
import droplint.rules.Wording;
import droplint.workspace.Unchecked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What {@code lint context} shows.
 *
 * @param touched the files that the model is imagined to read or write
 */
public record Context(
    Delivery delivery,
    List<Path> touched,
    List<Unchecked> unchecked,
    Wording words,
    String releaseSource) {
  /** An enum constant as the reports spell it. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Why an item is cut, lost or late, or else its remark. */
  String reason(Item item) {
    Cause cause = item.cause();
    if (cause != null) {
      return Area.ruleFor(cause).diagnose(cause, words).message();
    }
    Trigger trigger = item.trigger();
    return trigger == null
        ? item.detail()
        : "on " + trigger.describe() + (item.detail().isEmpty() ? "" : "; " + item.detail());
  }

  /** The ways of touching a file that load an item. */
  static List<String> accessesLoading(Item item, Path file) {
    List<String> accesses = new ArrayList<>();
    Trigger trigger = item.trigger();
    for (Trigger.Access access : Trigger.Access.values()) {
      if (trigger != null && item.when() == Item.When.ON_DEMAND && trigger.firesOn(file, access)) {
        accesses.add(word(access));
      }
    }
    return accesses;
  }
}
