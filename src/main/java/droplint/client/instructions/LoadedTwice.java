package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.client.Release;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Instructions that reach the model twice. */
public sealed interface LoadedTwice extends Cause {
  /** The estimated cost of the second copy. */
  int tokens();

  /**
   * A hook prints a file that loads anyway.
   *
   * @param since the release from which the file loads by itself, if older ones need the hook
   */
  record ByHook(
      @Override Span span, String event, Path file, @Nullable Release since, @Override int tokens)
      implements LoadedTwice {
    @Override
    public List<Origin> origins() {
      return List.of(Origin.of(Span.of(file)));
    }
  }

  /**
   * Two files say the same.
   *
   * @param linked whether they are one file, which a link in a nested folder loads again
   */
  record AsCopy(@Override Span span, Span original, boolean linked, @Override int tokens)
      implements LoadedTwice {
    @Override
    public List<Origin> origins() {
      return List.of(Origin.of(original));
    }
  }
}
