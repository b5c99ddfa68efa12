package droplint.client;

import droplint.syntax.Span;

/** Where something that shapes a session comes from. */
public sealed interface Origin {
  /** A place in a file. */
  record InFile(Span span) implements Origin {}

  /** A variable of the process environment. Its value is never kept here. */
  record InEnvironment(String variable) implements Origin {}

  static Origin of(Span span) {
    return new InFile(span);
  }
}
