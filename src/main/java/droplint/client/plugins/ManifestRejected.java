package droplint.client.plugins;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.nio.file.Path;

/** A manifest for which the client drops the whole plugin. */
public record ManifestRejected(Defect defect, Path root) implements Cause {
  @Override
  public Span span() {
    return defect.span();
  }
}
