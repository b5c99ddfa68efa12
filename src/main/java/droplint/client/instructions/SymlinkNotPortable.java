package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A CLAUDE.md that git keeps as a symbolic link.
 *
 * @param importable whether the target is in the same folder, so that an import does the same
 */
public record SymlinkNotPortable(@Override Span span, String target, boolean importable)
    implements Cause {}
