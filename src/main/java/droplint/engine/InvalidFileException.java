package droplint.engine;

import droplint.syntax.Span;

/** One of droplint's own files is wrong, so that no result would be the one that was asked for. */
public final class InvalidFileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  InvalidFileException(Span span, String problem) {
    super(span.path() + ":" + span.line() + ":" + span.column() + ": " + problem);
  }
}
