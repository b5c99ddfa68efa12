package droplint.client;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one start of Claude Code does with the configuration.
 *
 * @param items in the order in which they load
 */
public record Delivery(
    Path folder,
    Release release,
    List<Item> items,
    List<Cause> causes,
    @Nullable ListingBudget budget,
    List<Crash> crashes) {}
