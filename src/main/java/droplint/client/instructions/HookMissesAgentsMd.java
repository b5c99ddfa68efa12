package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Release;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/** An {@code InstructionsLoaded} hook on a release that does not fire it for AGENTS.md. */
public record HookMissesAgentsMd(@Override Span span, List<Path> files, Release since)
    implements Cause {}
