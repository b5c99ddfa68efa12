package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.schema.Repeat;
import droplint.syntax.Span;

/** A value that a later one for the same key replaces. */
public record SettingsKeyDuplicated(Repeat repeat) implements Cause {
  @Override
  public Span span() {
    return repeat.lost().keySpan();
  }
}
