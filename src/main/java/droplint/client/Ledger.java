package droplint.client;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a {@link Delivery} while the areas of the loader run. */
public final class Ledger {
  private final List<Item> items = new ArrayList<>();
  private final List<Cause> causes = new ArrayList<>();
  private final List<Crash> crashes = new ArrayList<>();
  private @Nullable ListingBudget budget;

  /** Records an item. Its cause is not reported by this: one cause may take many items. */
  public void add(Item item) {
    items.add(item);
  }

  public void report(Cause cause) {
    causes.add(cause);
  }

  /** Reports a cause together with the one item that it takes. */
  public void lose(Item.Kind kind, String name, Path path, Cause cause) {
    report(cause);
    add(Item.lost(kind, name, path, cause));
  }

  public void setBudget(ListingBudget listingBudget) {
    budget = listingBudget;
  }

  void crashed(String part, Throwable failure) {
    crashes.add(new Crash(part, failure));
  }

  public Delivery close(Launch launch) {
    return new Delivery(
        launch.folder(),
        launch.data().release(),
        List.copyOf(items),
        List.copyOf(causes),
        budget,
        List.copyOf(crashes));
  }
}
