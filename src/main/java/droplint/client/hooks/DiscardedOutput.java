package droplint.client.hooks;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that a hook prints for the model, and that the model never gets.
 *
 * @param missing the file whose absence makes the hook fail
 */
public record DiscardedOutput(
    @Override Span span, String event, Reason reason, @Nullable Path missing) implements Cause {

  /** Why it is thrown away. */
  public enum Reason {
    SILENT_EVENT,
    ASYNC,
    /** It is taken for a control message, and holds no instruction. */
    JSON_OBJECT,
    TOP_LEVEL_CONTEXT,
    WRONG_EVENT_NAME,
    FAILING_CAT
  }

  @Override
  public List<Origin> origins() {
    return missing == null ? List.of() : List.of(Origin.of(Span.of(missing)));
  }
}
