package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A hook's output that is past the limit, or near it. Lengths are in UTF-16 units.
 *
 * @param preview how much of longer output arrives
 * @param files the files among it
 */
public record LongOutput(
    @Override Span span, String event, int length, int limit, int preview, List<Path> files)
    implements Cause {
  @Override
  public List<Origin> origins() {
    List<Origin> origins = new ArrayList<>();
    for (Path file : files) {
      origins.add(Origin.of(Span.of(file)));
    }
    return origins;
  }
}
