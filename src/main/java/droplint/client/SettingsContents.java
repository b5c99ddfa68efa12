package droplint.client;

import droplint.client.schema.Schema;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * What goes with a settings file that is lost.
 *
 * @param otherKeys the known keys that the counts leave out
 */
public record SettingsContents(
    int denyRules, int otherRules, int hooks, int variables, List<String> otherKeys) {
  private static final List<String> COUNTED = List.of("permissions", "hooks", "env");

  public static SettingsContents of(Node root, Set<String> knownKeys) {
    int deny = root.itemsAt("permissions", "deny").size();
    int other =
        root.itemsAt("permissions", "ask").size() + root.itemsAt("permissions", "allow").size();
    int hooks = 0;
    int variables = 0;
    List<String> otherKeys = new ArrayList<>();
    for (Node.Entry entry : root.effectiveEntries()) {
      int counted = 0;
      switch (entry.key()) {
        case "permissions" -> counted = deny + other;
        case "hooks" -> counted = hooks = countHooks(entry.value());
        case "env" -> counted = variables = entry.value().effectiveEntries().size();
        default -> {}
      }
      if (counted == 0 && knownKeys.contains(entry.key()) && !Schema.isComment(entry.key())) {
        otherKeys.add(entry.key());
      }
    }
    return new SettingsContents(deny, other, hooks, variables, otherKeys);
  }

  /** What can be told of a text that does not parse: which of these keys it spells. */
  public static SettingsContents spelledIn(String text, Collection<String> keys) {
    List<String> found = new ArrayList<>();
    for (String key : keys) {
      if (!Schema.isComment(key) && text.contains('"' + key + "\":")) {
        found.add(key);
      }
    }
    return new SettingsContents(0, 0, 0, 0, found);
  }

  /** The same for the keys whose loss matters most. */
  public static SettingsContents spelledIn(String text) {
    return spelledIn(text, COUNTED);
  }

  public boolean isEmpty() {
    return denyRules + otherRules + hooks + variables == 0 && otherKeys.isEmpty();
  }

  private static int countHooks(Node events) {
    int hooks = 0;
    for (Node.Entry event : events.effectiveEntries()) {
      for (Node group : event.value().items()) {
        hooks += group.itemsAt("hooks").size();
      }
    }
    return hooks;
  }
}
