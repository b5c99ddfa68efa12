package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that two hooks of one event both print.
 *
 * @param first the earlier hook's command
 */
public record RepeatedOutput(@Override Span span, String event, Path file, int tokens, Span first)
    implements Cause {
  @Override
  public List<Origin> origins() {
    return List.of(Origin.of(first));
  }
}
