package droplint.client.hooks;

import droplint.client.Scope;
import droplint.client.hookschema.HookHost;
import droplint.syntax.Node;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file or frontmatter that declares hooks.
 *
 * @param root the folder that {@code CLAUDE_PLUGIN_ROOT} names, for a plugin or a skill
 */
record Site(Node holder, HookHost host, Scope scope, @Nullable Path root) {
  boolean isSettings() {
    return host.isSettings();
  }

  /** Whether its hooks wait until a skill or subagent is invoked. */
  boolean isFrontmatter() {
    return host.isFrontmatter();
  }

  Path path() {
    return holder.span().path();
  }
}
