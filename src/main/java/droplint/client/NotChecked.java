package droplint.client;

import droplint.syntax.Span;

/** A file that droplint itself could not check. */
public record NotChecked(@Override Span span, String reason) implements Cause {}
