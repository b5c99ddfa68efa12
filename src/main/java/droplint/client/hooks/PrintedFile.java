package droplint.client.hooks;

import droplint.syntax.Span;
import java.nio.file.Path;

/**
 * A file that a hook passes to the model at startup or with every prompt.
 *
 * @param file its real path
 * @param command where the hook's command is declared
 * @param whole false if the hook's output is over the limit
 */
public record PrintedFile(Path file, String event, Span command, boolean whole) {}
