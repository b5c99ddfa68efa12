package droplint.client.plugins;

import droplint.client.Cause;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A marketplace that loses one of its plugins, or all.
 *
 * @param plugin the entry's name, empty if it has none; null if all plugins are lost
 */
public record MarketplaceFault(Defect defect, @Nullable String plugin) implements Cause {
  @Override
  public Span span() {
    return defect.span();
  }
}
