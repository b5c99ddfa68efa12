package droplint.client.listing;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.client.Trigger;
import droplint.client.settings.ContextWindow;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the listing of skills that the model sees, and reports the text that it loses. */
public final class Listing {
  private static final int LARGEST_NAMED = 3;

  private final Launch launch;
  private final Settings settings;
  private final List<Candidate> candidates;
  private final String plugin;
  private final @Nullable Node usage;
  private final Plan plan;

  private Listing(Launch launch, Settings settings, List<Candidate> candidates, String plugin) {
    Node state = plugin.isEmpty() && !candidates.isEmpty() ? launch.userState() : null;
    this.launch = launch;
    this.settings = settings;
    this.candidates = candidates;
    this.plugin = plugin;
    this.usage = state == null ? null : state.get("skillUsage");
    this.plan = new Plan(launch, settings, candidates, usage);
  }

  /**
   * Records the fate of candidates that are in the client's order.
   *
   * @param plugin the plugin that has the listing to itself, or empty for a session
   */
  public static void build(
      Launch launch, Settings settings, List<Candidate> candidates, String plugin, Ledger ledger) {
    new Listing(launch, settings, candidates, plugin).record(ledger);
  }

  private void record(Ledger ledger) {
    Allocation allocation = plan.allocate(plan.limits().budget());
    ledger.setBudget(allocation.budget());
    OverBudget.Overflow overflow = allocation.bare().isEmpty() ? null : overflow(allocation, false);
    LateListing late = plan.lateListing();
    for (Line line : plan.lines()) {
      Candidate entry = line.candidate();
      boolean isCut = line.wholeLength() > plan.limits().cap();
      Cause cut = isCut ? cut(line) : null;
      // In a session a plugin is someone else's text; its author gets this from its own check.
      if (cut != null
          && !entry.isSecondForm()
          && (entry.scope() != Scope.PLUGIN || !plugin.isEmpty())) {
        ledger.report(cut);
      }
      Item item;
      if (overflow != null && allocation.bare().contains(line)) {
        var cause = new OverBudget(entry.span(), entry.name(), line.textColumns(), overflow);
        ledger.report(cause);
        item = item(entry, entry.bareLine()).reducedTo(Item.Form.NAME_ONLY, cause);
      } else if (line.isNameOnly()) {
        item =
            item(entry, line.bare())
                .reducedTo(Item.Form.NAME_ONLY, null)
                .withDetail("skillOverrides lists its name only");
      } else {
        item = item(entry, line.withText()).reducedTo(isCut ? Item.Form.CUT : Item.Form.WHOLE, cut);
      }
      Trigger trigger = entry.trigger();
      if (trigger != null && late.mayCrowdOut(line)) {
        Item bare = item(entry, line.bare()).reducedTo(Item.Form.NAME_ONLY, null);
        ledger.add(item.onDemand(late.when(line, trigger, true)));
        ledger.add(bare.onDemand(late.when(line, trigger, false)));
      } else {
        ledger.add(trigger == null ? item : item.onDemand(trigger));
      }
    }
    if (overflow == null) {
      checkOlderModels(ledger);
    }
  }

  private static Item item(Candidate entry, String text) {
    return Item.of(entry.kind(), entry.name(), entry.span().path(), text);
  }

  /** Null if only the client's own remark is cut. */
  private @Nullable Cause cut(Line line) {
    Candidate entry = line.candidate();
    Limits limits = plan.limits();
    EntryText.Tail tail = entry.text().tailAfter(limits.cap() - 1, entry.span());
    if (tail.text().isEmpty() && entry.packageFolder() != null) {
      return null;
    }
    Origin setting = limits.capOrigin();
    boolean needsSetting = line.wholeLength() <= Limits.defaultCap(launch.data());
    return new DescriptionCut(
        tail.span(),
        entry.kind(),
        entry.name(),
        line.wholeLength(),
        limits.cap(),
        tail.text(),
        setting,
        setting != null && needsSetting ? List.of(setting) : List.of());
  }

  /** Reports the repository's entries that would be bare for someone on a 200K model. */
  private void checkOlderModels(Ledger ledger) {
    if (plan.atStart().isEmpty()) {
      return;
    }
    ClientData data = launch.data();
    Allocation older =
        plan.allocate(Limits.of(data, settings, ContextWindow.ofOlderModels(data)).budget());
    if (older.bare().isEmpty()) {
      return;
    }
    OverBudget.Overflow overflow = overflow(older, true);
    for (Line line : older.bare()) {
      Candidate entry = line.candidate();
      if (isShared(entry)) {
        ledger.report(new OverBudget(entry.span(), entry.name(), line.textColumns(), overflow));
      }
    }
  }

  private OverBudget.Overflow overflow(Allocation allocation, boolean onlyOlderModels) {
    List<Origin> origins = fitsAlone(onlyOlderModels) ? machineOrigins() : List.of();
    // A finding that may be published names nothing personal.
    boolean namesAll = !origins.isEmpty();
    List<String> losers = new ArrayList<>();
    for (Line line : allocation.bare()) {
      if (namesAll || isShared(line.candidate())) {
        losers.add(line.candidate().name());
      }
    }
    List<OverBudget.Share> largest = new ArrayList<>();
    for (Line line : plan.atStart()) {
      if (namesAll || isShared(line.candidate())) {
        keepIfLarge(
            largest,
            new OverBudget.Share(line.candidate().name(), line.bareColumns() + line.textColumns()));
      }
    }
    return new OverBudget.Overflow(
        allocation.budget(),
        losers,
        largest,
        onlyOlderModels,
        plan.limits().variable(),
        plugin,
        origins);
  }

  private static void keepIfLarge(List<OverBudget.Share> largest, OverBudget.Share share) {
    int rank = largest.size();
    while (rank > 0 && largest.get(rank - 1).columns() < share.columns()) {
      rank--;
    }
    largest.add(rank, share);
    if (largest.size() > LARGEST_NAMED) {
      largest.remove(LARGEST_NAMED);
    }
  }

  /** Whether the repository's entries would all be whole under the repository's own settings. */
  private boolean fitsAlone(boolean onOlderModels) {
    List<Candidate> shared = new ArrayList<>();
    for (Candidate candidate : candidates) {
      if (isShared(candidate)) {
        shared.add(candidate);
      }
    }
    Settings own = settings.withinRepository();
    var alone = new Plan(launch, own, shared, null);
    Limits limits =
        onOlderModels
            ? Limits.of(launch.data(), own, ContextWindow.ofOlderModels(launch.data()))
            : alone.limits();
    return alone.allocate(limits.budget()).bare().isEmpty();
  }

  /** What this machine adds: a smaller budget, another cap, or entries of its own. */
  private List<Origin> machineOrigins() {
    List<Origin> origins = new ArrayList<>(plan.limits().budgetOrigins());
    Origin cap = plan.limits().capOrigin();
    if (cap != null) {
      origins.add(cap);
    }
    for (Line line : plan.atStart()) {
      if (!isShared(line.candidate())) {
        origins.add(Origin.of(line.candidate().span()));
        break;
      }
    }
    return origins;
  }

  private boolean isShared(Candidate candidate) {
    return launch.repository().contains(candidate.span().path());
  }
}
