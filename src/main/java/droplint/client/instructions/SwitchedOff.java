package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;

/** A project's instruction file that a variable or setting turns off. */
public record SwitchedOff(@Override Span span, Switch by) implements Cause {
  @Override
  public List<Origin> origins() {
    return List.of(by.origin());
  }
}
