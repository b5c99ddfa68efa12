package droplint.client.instructions;

import droplint.syntax.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An import that would deliver an AGENTS.md without causing another loss.
 *
 * @param file the CLAUDE file to hold it
 * @param place where in that file it goes; null if the file is yet to be made
 * @param reference the {@code @path}
 */
public record Route(Path file, @Nullable Span place, String reference) {}
