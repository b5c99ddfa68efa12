package droplint.client;

import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects a {@link Delivery} while the areas of the loader run. */
public final class Ledger {
  private static final int MAX_CAUSES_IN_FILE = 10_000;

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

  /** Runs one part of the model, so that a crash in it is recorded and stops nothing else. */
  <T> T confine(String part, Supplier<T> work, T afterCrash) {
    try {
      return work.get();
    } catch (RuntimeException | StackOverflowError e) {
      crashes.add(new Crash(part, e));
      return afterCrash;
    }
  }

  void confine(String part, Runnable work) {
    confine(
        part,
        () -> {
          work.run();
          return true;
        },
        false);
  }

  public Delivery close(Launch launch) {
    if (causes.size() > MAX_CAUSES_IN_FILE) {
      giveUpFloodedFiles(launch.workspace());
    }
    return new Delivery(
        launch.folder(),
        launch.data().release(),
        List.copyOf(items),
        List.copyOf(causes),
        budget,
        List.copyOf(crashes));
  }

  private void giveUpFloodedFiles(Workspace workspace) {
    Map<Path, Integer> counts = new HashMap<>();
    for (Cause cause : causes) {
      Path file = cause.span().path();
      if (counts.merge(file, 1, Integer::sum) > MAX_CAUSES_IN_FILE) {
        workspace.giveUp(file, "it has more findings than droplint's limit of 10,000");
      }
    }
  }
}
