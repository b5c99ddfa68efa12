package droplint.client.hookschema;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A hook, group or event that is dropped while the rest of its file loads.
 *
 * @param newerThanData whether the release may know events that the data lacks
 */
public record EntryIgnored(HookFault fault, boolean newerThanData) implements Cause {
  @Override
  public Span span() {
    return fault.span();
  }
}
