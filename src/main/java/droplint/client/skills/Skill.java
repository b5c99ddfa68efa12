package droplint.client.skills;

import droplint.client.Trigger;
import droplint.client.listing.EntryText;
import droplint.client.listing.PackageTrigger;
import droplint.client.plugins.Plugin;
import droplint.syntax.Node;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A skill or command that loads.
 *
 * @param trigger what brings it into the session; null if it is there from the start
 * @param isScoped whether it waits for a file that matches its {@code paths}
 * @param isManualOnly whether its frontmatter keeps the model from starting it
 */
record Skill(
    SkillFile file,
    Definition definition,
    @Nullable Trigger trigger,
    boolean isScoped,
    boolean isManualOnly) {
  String name() {
    return definition.name();
  }

  /** Whether it is a package's skill that has the package's prefix, since its name was taken. */
  boolean isRenamed() {
    return file.trigger() instanceof PackageTrigger && !name().equals(file.name());
  }

  Node keys() {
    return definition.frontmatter().keys();
  }

  /** Whether it is offered to the model, at start or later. */
  boolean isListed() {
    return definition.modelInvocable()
        && (file.plugin() == null
            || file.manifestDescription() != null
            || Descriptions.statesPurpose(keys()));
  }

  /** The name in its frontmatter, with a plugin's prefix; empty if it has none that counts. */
  String declaredName() {
    Plugin plugin = file.plugin();
    String name = EntryText.textOf(keys().get("name"));
    if (plugin == null || name.isEmpty()) {
      return file.kind() == Definition.Kind.SKILL ? name : "";
    }
    return name.startsWith(plugin.name() + ":") ? name : plugin.name() + ":" + name;
  }

  /** Where a finding about it as a whole goes. */
  Span span() {
    Node.Entry description = keys().entry("description");
    return description == null ? Span.firstLine(definition.source()) : description.keySpan();
  }
}
