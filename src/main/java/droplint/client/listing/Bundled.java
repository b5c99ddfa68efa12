package droplint.client.listing;

import droplint.client.ClientData;
import droplint.client.Scope;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What Claude Code's own skills take of the listing.
 *
 * @param columns what they take whatever the budget
 * @param optional the costs of the descriptions that they get only if there is room at the end
 */
public record Bundled(int columns, List<Integer> optional) {
  /** The names of the bundled skills that the listing has by default. */
  public static Set<String> names(ClientData data) {
    Set<String> names = new LinkedHashSet<>();
    for (Node skill : data.entries("skills.bundled")) {
      names.add(nameOf(skill));
    }
    return names;
  }

  /** Those that are left beside the user's listed names. */
  static Bundled of(ClientData data, Settings settings, Set<String> replaced) {
    boolean allOff = Switches.areBundledSkillsOff(settings);
    int columns = data.number("skills.bundledColumns");
    List<Integer> optional = new ArrayList<>();
    for (Node skill : data.entries("skills.bundled")) {
      String name = nameOf(skill);
      Visibility visibility = Visibility.of(settings, name, Scope.MANAGED);
      if (replaced.contains(name)
          || !visibility.isListed()
          || (allOff && skill.get("survivesSwitch") == null)
          || (skill.get("needsWorkflows") != null && Switches.areWorkflowsOff(settings))) {
        columns -= numberAt(skill, "columns") + 1;
      } else if (visibility == Visibility.NAME_ONLY) {
        columns -= numberAt(skill, "columns") - ("- " + name).length();
      } else {
        optional.add(numberAt(skill, "description"));
      }
    }
    // With none left, the listing's last line needs no line break.
    return new Bundled(Math.max(columns, -1), optional);
  }

  private static String nameOf(Node skill) {
    return Objects.requireNonNull(skill.textAt("name"));
  }

  private static int numberAt(Node skill, String key) {
    return skill.get(key) instanceof Node.Numeric number ? (int) number.value() : 0;
  }
}
