package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bash syntax in a text that {@code /bin/sh} reads.
 *
 * @param inScript the place in the script, if it is not in the command itself
 */
public record Bashism(@Override Span span, String construct, @Nullable Span inScript)
    implements Cause {
  @Override
  public List<Origin> origins() {
    return inScript == null ? List.of() : List.of(Origin.of(inScript));
  }
}
