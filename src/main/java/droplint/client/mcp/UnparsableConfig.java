package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.JsonFault;
import droplint.syntax.Span;
import droplint.workspace.Source;
import org.jspecify.annotations.Nullable;

/**
 * A server file that is not strict UTF-8 JSON.
 *
 * @param fault null if the encoding is all that is wrong
 */
public record UnparsableConfig(Source source, @Nullable JsonFault fault) implements Cause {
  @Override
  public Span span() {
    return fault == null ? new Span(source, 0, 0) : fault.span();
  }
}
