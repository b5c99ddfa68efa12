package droplint.engine;

import droplint.client.Launch;
import droplint.rules.Fix;
import droplint.rules.Severity;
import droplint.workspace.Change;
import droplint.workspace.Failures;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out which fixes to make, without writing. Each round is tried on a copy of the workspace in
 * memory, and a fix that costs a working file something is left out.
 */
public final class Fixer {
  /** One fix can uncover another, but not without end. */
  private static final int MAX_ROUNDS_WITHOUT_PROGRESS = 25;

  /**
   * What fixing comes to.
   *
   * @param result the findings that remain afterwards; a refused fix is no longer on offer
   * @param refused the findings whose fix was tried and left out
   */
  public record Plan(Collection<Change> changes, Result result, int fixed, List<Refusal> refused) {}

  /** A finding whose fix is left out, and the reason as a clause. */
  public record Refusal(Finding finding, String reason) {}

  private final Launch original;
  private final Linter linter;
  private final boolean includeUnsafe;
  private final Map<String, String> refusals = new HashMap<>();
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
    List<Finding> candidates = fixable(result);
    int patience = MAX_ROUNDS_WITHOUT_PROGRESS;
    while (!candidates.isEmpty() && patience > 0 && result.crashes().isEmpty()) {
      Trial trial = largestHarmless(candidates, result);
      if (trial != null) {
        changes = trial.changes();
        workspace = trial.workspace();
        result = trial.result();
        fixed += trial.taken();
      }
      List<Finding> remaining = fixable(result);
      patience -= remaining.size() < candidates.size() ? 0 : 1;
      candidates = remaining;
    }
    return conclude(result);
  }

  private Plan conclude(Result result) {
    List<Finding> findings = new ArrayList<>();
    List<Refusal> refused = new ArrayList<>();
    for (Finding finding : result.findings()) {
      String reason = refusals.get(identity(finding));
      findings.add(reason == null ? finding : finding.withoutFix());
      if (reason != null) {
        refused.add(new Refusal(finding, reason));
      }
    }
    return new Plan(
        changes.values(),
        new Result(findings, result.survey(), result.filesRead(), result.crashes()),
        fixed,
        refused);
  }

  private List<Finding> fixable(Result result) {
    List<Finding> fixable = new ArrayList<>();
    for (Finding finding : result.findings()) {
      Fix fix = finding.diagnostic().fix();
      if (fix != null
          && (fix.safe() || includeUnsafe)
          && !refusals.containsKey(identity(finding))) {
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
      refusals.putIfAbsent(
          identity(candidates.get(0)), "its fix would cause another loss, or not end this one");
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
      try {
        if (draft.add(Objects.requireNonNull(finding.diagnostic().fix()))) {
          taken.add(finding);
        }
      } catch (IOException e) {
        refusals.put(identity(finding), Failures.describe(e));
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
    Map<String, Integer> known = new HashMap<>();
    for (Finding finding : before.findings()) {
      known.merge(kind(finding), 1, Integer::sum);
    }
    for (Finding finding : after.findings()) {
      if (finding.severity() != Severity.NOTE
          && known.merge(kind(finding), -1, Integer::sum) < 0
          && before.survey().arrives(finding.span().path())
          && !draft.touches(finding.file())) {
        return true;
      }
    }
    return false;
  }

  /** Leaves out the message, whose numbers a harmless fix may change. */
  private static String kind(Finding finding) {
    return finding.rule() + finding.severity() + finding.file();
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
