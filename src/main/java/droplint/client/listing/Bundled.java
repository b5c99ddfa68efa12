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
import org.jspecify.annotations.Nullable;

/**
 * What Claude Code's own skills take of the listing.
 *
 * @param columns what they take whatever the budget
 * @param optional the costs of the descriptions that they get only if there is room at the end
 */
public record Bundled(int columns, List<Integer> optional) {
  /** The names of Claude Code's own commands and skills. */
  public static Set<String> names(ClientData data) {
    Set<String> names = new LinkedHashSet<>(data.names("skills.builtInCommands"));
    names.addAll(data.names("skills.bundledUnlisted"));
    for (Node skill : data.entries("skills.bundled")) {
      names.add(nameOf(skill));
    }
    return names;
  }

  /** Whether one of Claude Code's own commands or skills keeps a name from being an alias. */
  public static boolean holdsName(ClientData data, Settings settings, String name) {
    for (Node skill : data.entries("skills.bundled")) {
      if (nameOf(skill).equals(name) && !isSwitchedOff(skill, settings)) {
        return true;
      }
    }
    return data.names("skills.builtInCommands").contains(name)
        || (data.names("skills.bundledUnlisted").contains(name)
            && !Switches.areBundledSkillsOff(settings));
  }

  /** Those that are left beside the user's listed names, each cut to the cap. */
  static Bundled of(ClientData data, Settings settings, Set<String> replaced, int cap) {
    int columns = data.number("skills.bundledColumns");
    List<Integer> optional = new ArrayList<>();
    for (Node skill : data.entries("skills.bundled")) {
      String name = nameOf(skill);
      Visibility visibility = Visibility.of(settings, name, Scope.MANAGED);
      int textColumns = numberAt(skill, "columns") - ("- " + name).length();
      if (replaced.contains(name) || !visibility.isListed() || isSwitchedOff(skill, settings)) {
        columns -= numberAt(skill, "columns") + 1;
      } else if (visibility == Visibility.NAME_ONLY) {
        columns -= textColumns;
      } else {
        columns -= textColumns - capped(textColumns, skill.get("lineBreaks"), cap);
        optional.add(capped(numberAt(skill, "description"), null, cap));
      }
    }
    // With none left, the listing's last line needs no line break.
    return new Bundled(Math.max(columns, -1), optional);
  }

  private static boolean isSwitchedOff(Node skill, Settings settings) {
    return (skill.get("survivesSwitch") == null && Switches.areBundledSkillsOff(settings))
        || (skill.get("needsWorkflows") != null && Switches.areWorkflowsOff(settings));
  }

  private static int capped(int textColumns, @Nullable Node lineBreaks, int cap) {
    int columns = cap;
    for (Node place : lineBreaks == null ? List.<Node>of() : lineBreaks.items()) {
      columns -= place instanceof Node.Numeric at && at.value() < cap - 1 ? 1 : 0;
    }
    return Math.min(textColumns, columns + Line.SEPARATOR.length());
  }

  private static String nameOf(Node skill) {
    return Objects.requireNonNull(skill.textAt("name"));
  }

  private static int numberAt(Node skill, String key) {
    return skill.get(key) instanceof Node.Numeric number ? (int) number.value() : 0;
  }
}
