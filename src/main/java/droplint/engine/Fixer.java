package droplint.engine;

import droplint.client.Launch;
import droplint.rules.Fix;
import droplint.rules.Severity;
import droplint.workspace.Change;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out which fixes to make, without writing. Each round is tried on a copy of the workspace in
 * memory, and a fix that costs a working file something is left out.
 */
public final class Fixer {
  /** One fix can uncover another, but not without end. */
  private static final int MAX_ROUNDS = 25;

  /**
   * What fixing comes to.
   *
   * @param result the findings that remain afterwards
   * @param refused the findings whose fix was tried and left out
   */
  public record Plan(Collection<Change> changes, Result result, int fixed, List<Finding> refused) {}

  private final Launch original;
  private final Linter linter;
  private final boolean includeUnsafe;
  private final Map<String, Finding> refused = new LinkedHashMap<>();
  private Map<Path, Change> changes = Map.of();
  private Workspace workspace;
  private int fixed;

  public Fixer(Launch launch, Linter linter, boolean includeUnsafe) {
    this.original = launch;
    this.linter = linter;
    this.includeUnsafe = includeUnsafe;
    this.workspace = launch.workspace();
  }

  public Plan plan(Result before) {
    Result result = before;
    for (int round = 0; round < MAX_ROUNDS && result.crashes().isEmpty(); round++) {
      List<Finding> candidates = fixable(result);
      if (candidates.isEmpty()) {
        break;
      }
      Trial trial = largestHarmless(candidates, result);
      if (trial != null) {
        changes = trial.changes();
        workspace = trial.workspace();
        result = trial.result();
        fixed += trial.taken();
      }
    }
    List<Finding> left = new ArrayList<>();
    for (Finding finding : result.findings()) {
      if (refused.containsKey(identity(finding))) {
        left.add(finding);
      }
    }
    return new Plan(changes.values(), result, fixed, left);
  }

  private List<Finding> fixable(Result result) {
    List<Finding> fixable = new ArrayList<>();
    for (Finding finding : result.findings()) {
      Fix fix = finding.diagnostic().fix();
      if (fix != null && (fix.safe() || includeUnsafe) && !refused.containsKey(identity(finding))) {
        fixable.add(finding);
      }
    }
    return fixable;
  }

  /** Tries all candidates at once. If that does harm, halves them until the culprits are found. */
  private @Nullable Trial largestHarmless(List<Finding> candidates, Result before) {
    Trial trial = attempt(candidates, before);
    if (trial != null) {
      return trial;
    }
    if (candidates.size() == 1) {
      refused.put(identity(candidates.get(0)), candidates.get(0));
      return null;
    }
    int half = candidates.size() / 2;
    trial = largestHarmless(candidates.subList(0, half), before);
    return trial != null
        ? trial
        : largestHarmless(candidates.subList(half, candidates.size()), before);
  }

  private @Nullable Trial attempt(List<Finding> candidates, Result before) {
    var draft = new Draft(workspace);
    List<Finding> taken = new ArrayList<>();
    for (Finding finding : candidates) {
      Draft.Outcome outcome = draft.add(Objects.requireNonNull(finding.diagnostic().fix()));
      if (outcome == Draft.Outcome.TAKEN) {
        taken.add(finding);
      } else if (outcome == Draft.Outcome.IMPOSSIBLE) {
        refused.put(identity(finding), finding);
      }
    }
    if (taken.isEmpty()) {
      return null;
    }
    Map<Path, Change> next = draft.after(changes);
    Workspace changed = original.workspace().with(next);
    Result after = linter.check(original.on(changed));
    boolean works =
        after.crashes().isEmpty()
            && removesAll(taken, before, after)
            && !doesHarm(draft, before, after);
    return works ? new Trial(next, changed, after, taken.size()) : null;
  }

  private static boolean removesAll(List<Finding> taken, Result before, Result after) {
    Map<String, Integer> balance = new HashMap<>();
    for (Finding finding : before.findings()) {
      balance.merge(identity(finding), 1, Integer::sum);
    }
    for (Finding finding : after.findings()) {
      balance.merge(identity(finding), -1, Integer::sum);
    }
    return taken.stream().allMatch(finding -> balance.getOrDefault(identity(finding), 0) > 0);
  }

  /**
   * A file that begins to load may bring findings of its own, which were only hidden. Harm is a new
   * error or warning on a file that worked before and that no fix touched.
   */
  private static boolean doesHarm(Draft draft, Result before, Result after) {
    Set<String> known = new HashSet<>();
    for (Finding finding : before.findings()) {
      known.add(finding.rule() + finding.severity() + finding.file());
    }
    for (Finding finding : after.findings()) {
      if (finding.severity() != Severity.NOTE
          && !known.contains(finding.rule() + finding.severity() + finding.file())
          && before.survey().arrives(finding.span().path())
          && !draft.touches(finding.file())) {
        return true;
      }
    }
    return false;
  }

  private static String identity(Finding finding) {
    return finding.rule()
        + '\0'
        + finding.file()
        + '\0'
        + finding.subject()
        + '\0'
        + finding.diagnostic().message();
  }

  private record Trial(Map<Path, Change> changes, Workspace workspace, Result result, int taken) {}
}
