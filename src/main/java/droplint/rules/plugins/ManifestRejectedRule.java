package droplint.rules.plugins;

import droplint.client.plugins.ManifestRejected;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;

/** A plugin.json that takes its whole plugin down. */
final class ManifestRejectedRule extends Rule<ManifestRejected> {
  ManifestRejectedRule() {
    super("plugin-manifest-rejected", ManifestRejected.class);
  }

  @Override
  protected Diagnostic describe(ManifestRejected cause, Wording words) {
    return Defects.describe(cause.defect(), "drops the whole plugin", words)
        .inGroup(words.path(cause.span().path()) + " is invalid, so the whole plugin is dropped");
  }
}
