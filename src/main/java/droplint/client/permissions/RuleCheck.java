package droplint.client.permissions;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each permission rule in force the first fault that applies to it. */
public final class RuleCheck {
  /** Some checks compare rules in pairs; this bounds the time that they take. */
  private static final int MAX_COMPARISONS = 2_000_000;

  private final Launch launch;
  private final ClientData data;
  private final List<PermissionRule> rules;
  private final ToolCheck tools;
  private final PathCheck paths;
  private final Coverage coverage;
  private int comparisons;

  /** Takes the names of the declared MCP servers as they are written. */
  public RuleCheck(Launch launch, List<PermissionRule> rules, Set<String> servers) {
    this.launch = launch;
    this.data = launch.data();
    this.rules = rules;
    this.tools = new ToolCheck(data, servers);
    this.paths = new PathCheck(launch);
    this.coverage = new Coverage(launch);
  }

  public void report(Ledger ledger) {
    List<PermissionRule> allowing = new ArrayList<>();
    List<PermissionRule> restricting = new ArrayList<>();
    boolean hasExceptions = false;
    for (PermissionRule rule : rules) {
      RuleFault fault = faultOf(rule);
      if (fault != null) {
        ledger.report(fault);
      } else if (governingTool(rule) == null) {
        (rule.verdict() == Verdict.ALLOW ? allowing : restricting).add(rule);
        hasExceptions |= rule.text().startsWith("(!", rule.tool().length());
      }
    }
    for (PermissionRule rule : allowing) {
      PermissionRule by = shadowOf(rule, restricting, hasExceptions);
      if (by != null) {
        ledger.report(new RuleFault.AllowShadowed(rule, by));
      }
    }
  }

  private @Nullable RuleFault faultOf(PermissionRule rule) {
    RuleFault malformed = RuleSyntax.check(data, rule);
    if (malformed != null) {
      return malformed;
    }
    String pattern = rule.pattern();
    String governing = governingTool(rule);
    if (pattern != null && governing != null) {
      return isBackedUp(rule, governing)
          ? null
          : new RuleFault.PathToolIgnored(rule, governing, paths.mistakeIn(rule, pattern) == null);
    }
    RuleFault unknown = tools.check(rule);
    if (unknown != null || pattern == null) {
      return unknown;
    }
    if (rule.tool().equals("Bash")) {
      return CommandCheck.check(data, rule, pattern);
    }
    return data.names("tools.takePath").contains(rule.tool()) ? paths.check(rule, pattern) : null;
  }

  /** The tool whose path rules count in place of this rule's path; null if there is none. */
  private @Nullable String governingTool(PermissionRule rule) {
    if (rule.pattern() == null) {
      return null;
    }
    if (data.names("tools.governedByEdit").contains(rule.tool())) {
      return "Edit";
    }
    return data.names("tools.governedByRead").contains(rule.tool()) ? "Read" : null;
  }

  /** Whether another rule of the same list does the job for everyone who has this one. */
  private boolean isBackedUp(PermissionRule rule, String governing) {
    for (PermissionRule other : rules) {
      if (!mayCompare(rule)) {
        return true;
      }
      boolean isPersonal = other.scope() != Scope.PROJECT;
      if (other.verdict() != rule.verdict() || (isPersonal && rule.scope() == Scope.PROJECT)) {
        continue;
      }
      if (other.tool().equals(governing)
          ? coverage.coversPath(other, rule)
          : other.tool().equals(rule.tool()) && other.pattern() == null) {
        return true;
      }
    }
    return false;
  }

  /** Prefers a rule of the repository, which shadows the allow rule on every machine. */
  private @Nullable PermissionRule shadowOf(
      PermissionRule rule, List<PermissionRule> restricting, boolean hasExceptions) {
    PermissionRule found = null;
    for (PermissionRule other : restricting) {
      if (mayCompare(rule) && coverage.covers(other, rule, hasExceptions)) {
        if (launch.repository().contains(other.span().path())) {
          return other;
        }
        found = other;
      } else if (comparisons > MAX_COMPARISONS) {
        break;
      }
    }
    return found;
  }

  private boolean mayCompare(PermissionRule rule) {
    if (++comparisons > MAX_COMPARISONS) {
      launch
          .workspace()
          .giveUp(
              rule.span().path(),
              "its permission rules need more comparisons than droplint's limit of 2,000,000");
    }
    return comparisons <= MAX_COMPARISONS;
  }
}
