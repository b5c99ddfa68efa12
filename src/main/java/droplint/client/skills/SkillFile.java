package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.client.plugins.Plugin;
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

  Item.Kind itemKind() {
    return kind == Definition.Kind.SKILL ? Item.Kind.SKILL : Item.Kind.COMMAND;
  }
}
