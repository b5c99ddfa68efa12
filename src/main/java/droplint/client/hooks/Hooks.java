package droplint.client.hooks;

import droplint.syntax.Span;
import java.util.List;

/** The hooks that are in effect. */
public final class Hooks {
  Hooks() {}

  public List<PrintedFile> printedFiles() {
    return List.of();
  }

  /** Where the hooks in effect for an event are declared. */
  public List<Span> declaredFor(String event) {
    return List.of();
  }
}
