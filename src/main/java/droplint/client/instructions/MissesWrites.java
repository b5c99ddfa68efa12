package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Release;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A file that loads when the model reads a file, but not when it creates one.
 *
 * @param since the release that loads it on a write; null for an AGENTS.md, which none does
 */
public record MissesWrites(@Override Span span, @Nullable Release since, @Nullable Route route)
    implements Cause {}
