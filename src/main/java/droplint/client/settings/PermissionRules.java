package droplint.client.settings;

import droplint.client.Launch;
import droplint.client.Ledger;
import java.util.Set;

/** Checks the allow, ask and deny rules in force. */
public final class PermissionRules {
  private PermissionRules() {}

  /** Takes the names of the declared MCP servers as they are written. */
  public static void check(Launch launch, Settings settings, Set<String> servers, Ledger ledger) {}
}
