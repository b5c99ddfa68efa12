package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;

/**
 * A file whose hooks a setting or a variable stops.
 *
 * @param name the key or variable
 */
public record SwitchedOff(@Override Span span, int hooks, String name, Origin origin)
    implements Cause {
  @Override
  public List<Origin> origins() {
    return List.of(origin);
  }
}
