package droplint.client.references;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/** A cause that concerns one {@code @path} and the file that it is meant to bring. */
public interface ReferenceCause extends Cause {
  /** The file that is meant; for a missing one, where it was looked for. */
  Path target();

  @Override
  default List<Origin> origins() {
    return List.of(Origin.of(Span.of(target())));
  }
}
