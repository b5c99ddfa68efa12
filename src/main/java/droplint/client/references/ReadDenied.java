package droplint.client.references;

import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/** A {@code Read} deny rule covers an imported or mentioned file. */
public record ReadDenied(@Override Span span, @Override Path target, Span rule)
    implements ReferenceCause {
  @Override
  public List<Origin> origins() {
    return List.of(Origin.of(rule), Origin.of(Span.of(target)));
  }
}
