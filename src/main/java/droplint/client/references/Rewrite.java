package droplint.client.references;

import droplint.syntax.Span;

/** New text for a stretch of a file that makes a reference work. */
public record Rewrite(Span span, String text) {}
