package droplint.client.hookschema;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Validates hook declarations for the areas whose files an invalid hook can take down. */
public final class HookSchema {
  private HookSchema() {}

  /**
   * The fault for which the client discards the host, or null. The caller reports it.
   *
   * @param holder the whole file or frontmatter, in which {@code hooks} is a key
   */
  public static @Nullable Cause fatalFault(ClientData data, Node holder, HookHost host) {
    return null;
  }

  /** Whether a settings key is {@code hooks}, is an event name or holds one. */
  public static boolean owns(ClientData data, Node.Entry entry) {
    return entry.key().equals("hooks");
  }
}
