package droplint.client.mcp;

import droplint.client.Cause;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/**
 * Servers that are declared only where the client never looks.
 *
 * @param home where they would be read
 */
public record MisplacedConfig(
    @Override Span span, List<String> servers, boolean inSettings, Path home) implements Cause {}
