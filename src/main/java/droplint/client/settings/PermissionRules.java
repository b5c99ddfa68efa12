package droplint.client.settings;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.permissions.PermissionRule;
import droplint.client.permissions.RuleCheck;
import droplint.client.permissions.Verdict;
import droplint.syntax.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects the allow, ask and deny rules in force, and has them checked. */
public final class PermissionRules {
  private static final String MANAGED_ONLY = "allowManagedPermissionRulesOnly";

  private PermissionRules() {}

  /** Takes the names of the declared MCP servers as they are written. */
  public static void check(Launch launch, Settings settings, Set<String> servers, Ledger ledger) {
    Setting lock = lock(settings);
    for (SettingsFile file : settings.files()) {
      Node.Entry permissions = file.root().entry("permissions");
      if (lock != null
          && permissions != null
          && file.scope() != Scope.MANAGED
          && !rulesOf(launch, file).isEmpty()) {
        ledger.report(
            new SettingsOutOfScope(
                permissions.keySpan(),
                SettingsOutOfScope.Reason.RULES,
                MANAGED_ONLY,
                file.scope(),
                List.of(lock.origin())));
      }
    }
    List<PermissionRule> rules = inForce(launch, settings);
    if (!rules.isEmpty()) {
      new RuleCheck(launch, rules, servers).report(ledger);
    }
  }

  /** The lists of all files add up, unless managed settings allow only their own. */
  static List<PermissionRule> inForce(Launch launch, Settings settings) {
    boolean isLocked = lock(settings) != null;
    List<PermissionRule> rules = new ArrayList<>();
    for (SettingsFile file : settings.files()) {
      if (!isLocked || file.scope() == Scope.MANAGED) {
        rules.addAll(rulesOf(launch, file));
      }
    }
    return rules;
  }

  private static @Nullable Setting lock(Settings settings) {
    Setting setting = settings.value(MANAGED_ONLY);
    return setting != null && setting.value() instanceof Node.Bool on && on.value()
        ? setting
        : null;
  }

  private static List<PermissionRule> rulesOf(Launch launch, SettingsFile file) {
    Path anchor = file.scope() == Scope.USER ? launch.userFolder() : launch.folder();
    List<PermissionRule> rules = new ArrayList<>();
    for (Verdict verdict : Verdict.values()) {
      for (Node entry : file.root().itemsAt("permissions", verdict.key())) {
        rules.add(PermissionRule.of(entry, verdict, file.scope(), anchor));
      }
    }
    return rules;
  }
}
