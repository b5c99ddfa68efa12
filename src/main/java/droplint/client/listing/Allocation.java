package droplint.client.listing;

import droplint.client.ListingBudget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Who keeps a description. Every name is listed; then each text in turn is added if it still fits.
 *
 * @param bare the lines whose text does not fit
 */
record Allocation(Set<Line> bare, ListingBudget budget) {
  /** Takes the lines in the order in which they are served. */
  static Allocation of(List<Line> lines, Bundled bundled, int limit) {
    long used = bundled.columns();
    for (Line line : lines) {
      used += line.bareColumns();
    }
    long wanted = used;
    Set<Line> bare = new LinkedHashSet<>();
    for (Line line : lines) {
      wanted += line.textColumns();
      if (used + line.textColumns() <= limit) {
        used += line.textColumns();
      } else if (!line.isNameOnly()) {
        bare.add(line);
      }
    }
    int own = Math.max(0, bundled.columns());
    for (int cost : bundled.optional()) {
      if (bare.isEmpty() && used + cost <= limit) {
        used += cost;
        wanted += cost;
        own += cost;
      }
    }
    return new Allocation(bare, new ListingBudget(limit, own, clamp(used), clamp(wanted)));
  }

  private static int clamp(long columns) {
    return (int) Math.max(0, Math.min(columns, Integer.MAX_VALUE));
  }
}
