package droplint.client.hooks;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A filter that is not applied, so that the hook always runs.
 *
 * @param isMatcher false for an {@code if} on a group
 */
public record IgnoredFilter(@Override Span span, String event, boolean isMatcher)
    implements Cause {}
