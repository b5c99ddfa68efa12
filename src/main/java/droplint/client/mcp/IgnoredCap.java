package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A value for the length variable that the client cannot read.
 *
 * @param digits the value without its thousands separators, if that makes it valid
 * @param cap the lower cap, which stays in force
 */
public record IgnoredCap(@Override Span span, String variable, @Nullable String digits, int cap)
    implements Cause {}
