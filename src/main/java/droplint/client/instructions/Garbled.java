package droplint.client.instructions;

import droplint.client.Cause;
import droplint.syntax.Span;

/** An instruction file that is not saved as UTF-8. The span is the first text to suffer. */
public record Garbled(@Override Span span) implements Cause {}
