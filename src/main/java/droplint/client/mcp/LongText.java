package droplint.client.mcp;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A description or a server's instructions that pass a cap. */
public sealed interface LongText extends Cause {
  Overflow overflow();

  TextCaps caps();

  /** Where a higher cap can be set for everyone who gets this text; null if nowhere. */
  @Nullable CapRaise raise();

  @Override
  default Span span() {
    return overflow().span();
  }

  /** Text past the release's own lower cap is reported anywhere, whatever this machine adds. */
  @Override
  default List<Origin> origins() {
    Origin setBy = caps().setBy();
    return setBy != null && overflow().inForce() && overflow().length() <= caps().releaseCap()
        ? List.of(setBy)
        : List.of();
  }

  /**
   * A description that is cut.
   *
   * @param upFront why the tool does not get the tool search cap, if that would have helped
   */
  record Description(
      String tool,
      @Override Overflow overflow,
      @Override TextCaps caps,
      @Nullable UpFront upFront,
      @Override @Nullable CapRaise raise)
      implements LongText {}

  /** A description that arrives whole only through tool search. */
  record NeedsSearch(
      String tool,
      @Override Overflow overflow,
      @Override TextCaps caps,
      @Override @Nullable CapRaise raise)
      implements LongText {}

  /** Server instructions that are cut. */
  record ServerInstructions(
      @Override Overflow overflow, @Override TextCaps caps, @Override @Nullable CapRaise raise)
      implements LongText {}
}
