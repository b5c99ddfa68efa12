package droplint.client.listing;

import droplint.client.Cause;
import droplint.client.ListingBudget;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry loses its text to the listing's budget.
 *
 * @param columns what its text needs
 */
public record OverBudget(@Override Span span, String name, int columns, Overflow overflow)
    implements Cause {
  /**
   * What the losers of one listing share.
   *
   * @param losers the names that arrive bare
   * @param largest the entries that ask for the most, largest first
   * @param onlyOlderModels whether it fits as configured, and overflows on a 200K model
   * @param variable where the variable that sets the budget is, if it is set
   * @param plugin the plugin that has this listing to itself, or empty
   * @param origins what lies outside the repository, if the repository alone would fit
   */
  public record Overflow(
      ListingBudget budget,
      List<String> losers,
      List<Share> largest,
      boolean onlyOlderModels,
      @Nullable Origin variable,
      String plugin,
      List<Origin> origins) {}

  /** One entry's columns. */
  public record Share(String name, int columns) {}

  @Override
  public List<Origin> origins() {
    return overflow.origins();
  }
}
