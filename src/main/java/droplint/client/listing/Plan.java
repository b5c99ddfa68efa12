package droplint.client.listing;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.settings.ContextWindow;
import droplint.client.settings.Settings;
import droplint.syntax.NameOrder;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A listing laid out under one set of settings. */
final class Plan {
  private final Limits limits;
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> served = new ArrayList<>();
  private final List<Line> late = new ArrayList<>();
  private final Bundled bundled;

  /**
   * Lays out candidates that are in the client's order.
   *
   * @param usage the user's {@code skillUsage}, which moves a skill to the front of the queue
   */
  Plan(Launch launch, Settings settings, List<Candidate> candidates, @Nullable Node usage) {
    limits = Limits.of(launch.data(), settings, ContextWindow.of(launch, settings));
    Set<String> names = new HashSet<>();
    for (Candidate candidate : candidates) {
      Visibility visibility = Visibility.of(settings, candidate.plainName(), candidate.scope());
      if (visibility.isListed()) {
        var line = new Line(candidate, limits.cap(), visibility == Visibility.NAME_ONLY);
        lines.add(line);
        if (candidate.trigger() == null) {
          served.add(line);
          names.add(candidate.name());
        } else {
          late.add(line);
        }
      }
    }
    if (late.size() > 1) {
      late.sort(Comparator.comparing(line -> NameOrder.key(line.candidate().plainName())));
    }
    if (usage != null) {
      serveUsedFirst(launch.data(), usage, served);
      serveUsedFirst(launch.data(), usage, late);
    }
    bundled = Bundled.of(launch.data(), settings, names, limits.cap());
  }

  Limits limits() {
    return limits;
  }

  /** Every line, also those that come on demand. */
  List<Line> lines() {
    return lines;
  }

  /** The lines that share the budget at start. */
  List<Line> atStart() {
    return served;
  }

  LateListing lateListing() {
    return new LateListing(late, limits.budget());
  }

  Allocation allocate(int budget) {
    return Allocation.of(served, bundled, budget);
  }

  private static void serveUsedFirst(ClientData data, Node usage, List<Line> queue) {
    double halfLife = data.decimal("skills.usageHalfLifeDays") * TimeUnit.DAYS.toMillis(1);
    long now = System.currentTimeMillis();
    Map<String, Double> counts = new HashMap<>();
    for (Node.Entry entry : usage.entries()) {
      if (entry.value().get("usageCount") instanceof Node.Numeric count) {
        double age =
            entry.value().get("lastUsedAt") instanceof Node.Numeric then ? now - then.value() : now;
        double weight = Math.max(Math.pow(0.5, age / halfLife), data.decimal("skills.usageFloor"));
        counts.put(entry.key(), count.value() * weight);
      }
    }
    queue.sort(
        Comparator.comparingDouble(line -> -counts.getOrDefault(line.candidate().name(), 0.0)));
  }
}
