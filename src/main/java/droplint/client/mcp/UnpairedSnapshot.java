package droplint.client.mcp;

import droplint.syntax.Span;

/** The snapshot of a server that nothing here declares. */
public record UnpairedSnapshot(@Override Span span, String server) implements Unpaired {}
