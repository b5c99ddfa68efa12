package droplint.client.frontmatter;

import droplint.client.ClientData;
import droplint.syntax.Node;
import droplint.syntax.Spelling;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The frontmatter keys of one kind of file. */
public enum KeySet {
  SKILL,
  COMMAND,
  SUBAGENT,
  PLUGIN_SUBAGENT;

  public boolean isSubagent() {
    return this == SUBAGENT || this == PLUGIN_SUBAGENT;
  }

  /** The keys that the client reads in this kind of file or its close kin. */
  public Set<String> known(ClientData data) {
    return data.names(isSubagent() ? "skills.subagentKeys" : "skills.skillKeys");
  }

  /** The key that the client reads and that an unknown one was meant to be, or null. */
  @Nullable String meantBy(ClientData data, String written) {
    if (this == PLUGIN_SUBAGENT && written.equals("when_to_use")) {
      return null;
    }
    String folded = Spelling.fold(written);
    for (String key : known(data)) {
      if (key.charAt(0) == (folded.isEmpty() ? ' ' : folded.charAt(0))
          && Spelling.fold(key).equals(folded)) {
        return isUnused(data, key) ? null : key;
      }
    }
    String table = isSubagent() ? "skills.subagentLookalikes" : "skills.skillLookalikes";
    for (Node.Entry lookalike : data.entries(table).get(0).entries()) {
      if (Spelling.fold(lookalike.key()).equals(folded)) {
        return lookalike.value().text();
      }
    }
    return null;
  }

  private boolean isUnused(ClientData data, String key) {
    return (this == COMMAND && data.names("skills.skillOnlyKeys").contains(key))
        || (this == PLUGIN_SUBAGENT && data.names("skills.pluginAgentIgnores").contains(key));
  }

  /**
   * Whether a key approves tools or runs programs, so that bringing it into force is no safe fix.
   */
  static boolean grantsPermissions(ClientData data, String key) {
    return data.names("skills.grantingKeys").contains(key);
  }
}
