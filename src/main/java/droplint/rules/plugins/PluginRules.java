package droplint.rules.plugins;

import droplint.rules.Rule;
import java.util.List;

/** The rules about plugins and marketplaces. */
public final class PluginRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new ManifestRejectedRule(), new ComponentNotLoadedRule(), new MarketplacePluginRule());

  private PluginRules() {}
}
