package droplint.client.skills;

import droplint.client.Scope;
import droplint.client.plugins.Plugin;
import droplint.syntax.Frontmatter;
import droplint.workspace.Source;
import org.jspecify.annotations.Nullable;

/**
 * A skill, command, subagent or output style that loads.
 *
 * @param name what invokes it, with a plugin's prefix
 * @param modelInvocable whether the model may start it
 */
public record Definition(
    Kind kind,
    String name,
    Source source,
    Frontmatter frontmatter,
    Scope scope,
    @Nullable Plugin plugin,
    boolean modelInvocable) {
  /** What a definition defines. */
  public enum Kind {
    SKILL,
    COMMAND,
    SUBAGENT,
    OUTPUT_STYLE
  }
}
