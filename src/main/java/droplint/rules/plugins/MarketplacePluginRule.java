package droplint.rules.plugins;

import droplint.client.plugins.Defect;
import droplint.client.plugins.MarketplaceFault;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A marketplace.json that loses one plugin or all. */
final class MarketplacePluginRule extends Rule<MarketplaceFault> {
  MarketplacePluginRule() {
    super("marketplace-plugin-not-loaded", MarketplaceFault.class);
  }

  @Override
  protected Diagnostic describe(MarketplaceFault cause, Wording words) {
    String plugin = cause.plugin();
    String result;
    if (plugin == null) {
      result = "loads no plugin of this marketplace";
    } else if (plugin.isEmpty() || cause.defect() instanceof Defect.NameTaken) {
      result = "skips this entry";
    } else {
      result = "does not load the plugin " + Wording.quote(plugin);
    }
    return Defects.describe(cause.defect(), result, words)
        .inGroup("plugins of " + words.path(cause.span().path()) + " do not load");
  }
}
