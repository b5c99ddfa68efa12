package droplint.live.verify;

import droplint.client.Item;
import droplint.client.Release;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a real request compares with the model.
 *
 * @param client the release that sent the request, if it said so
 * @param predicted the items that the model expects at start
 * @param withheld the variables in settings files that were kept from the client
 */
public record Verdict(
    @Nullable Release client,
    Release predictedFor,
    List<Item> predicted,
    List<Difference> differences,
    Set<String> withheld) {
  public boolean agrees() {
    return differences.isEmpty();
  }

  /** How many items of one part were predicted. */
  public long count(Difference.Part part) {
    return predicted.stream().filter(item -> Difference.Part.of(item.kind()) == part).count();
  }
}
