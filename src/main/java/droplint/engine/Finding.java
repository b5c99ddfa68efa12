package droplint.engine;

import droplint.rules.Diagnostic;
import droplint.rules.Severity;
import droplint.syntax.Span;

/**
 * A rule's diagnostic at a place.
 *
 * @param thisMachine whether the file or the cause lies outside the repository
 */
public record Finding(String rule, Span span, Diagnostic diagnostic, boolean thisMachine) {
  public Severity severity() {
    return diagnostic.severity();
  }
}
