package droplint.rules;

import droplint.client.SettingsContents;
import java.util.ArrayList;
import java.util.List;

/** Words what goes with a settings file. */
public final class LostContents {
  private LostContents() {}

  /** ", including 2 deny rules, 1 hook and `model`", or nothing if the file holds nothing known. */
  public static String including(SettingsContents contents) {
    List<String> parts = new ArrayList<>();
    addCount(contents.denyRules(), "deny rule", parts);
    addCount(
        contents.otherRules(),
        contents.denyRules() > 0 ? "other permission rule" : "permission rule",
        parts);
    addCount(contents.hooks(), "hook", parts);
    addCount(contents.variables(), "`env` variable", parts);
    for (String key : contents.otherKeys()) {
      parts.add(Wording.quote(key));
    }
    return parts.isEmpty() ? "" : ", including " + Wording.list(parts);
  }

  private static void addCount(int count, String noun, List<String> parts) {
    if (count > 0) {
      parts.add(Wording.count(count, noun));
    }
  }
}
