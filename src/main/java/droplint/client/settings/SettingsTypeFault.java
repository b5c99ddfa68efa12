package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.SettingsContents;
import droplint.client.schema.Mismatch;
import droplint.syntax.Span;

/** A wrong value for which the client discards the whole file. */
public record SettingsTypeFault(Mismatch mismatch, SettingsContents contents) implements Cause {
  @Override
  public Span span() {
    return mismatch.span();
  }
}
