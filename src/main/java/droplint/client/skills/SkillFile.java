package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.client.plugins.Plugin;
import droplint.syntax.Node;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file in a place where the client looks for a skill or command.
 *
 * @param name what invokes it
 * @param trigger what makes the client look there; null if it does so at start
 */
record SkillFile(
    Definition.Kind kind,
    String name,
    Path path,
    Scope scope,
    @Nullable Plugin plugin,
    @Nullable Trigger trigger) {

  /** Whether it is a plugin's skill that goes by its {@code name} and not by its folder. */
  boolean isNamedByItself() {
    return kind == Definition.Kind.SKILL && plugin != null && plugin.namedDirectly().contains(path);
  }

  /** The description in a plugin's {@code commands} map, which beats the file's own. */
  @Nullable Node manifestDescription() {
    Node.Entry entry =
        plugin == null || kind != Definition.Kind.COMMAND
            ? null
            : plugin.commandEntries().get(name.substring(plugin.name().length() + 1));
    return entry == null ? null : Descriptions.inManifest(entry);
  }

  Item.Kind itemKind() {
    return kind == Definition.Kind.SKILL ? Item.Kind.SKILL : Item.Kind.COMMAND;
  }
}
