package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.schema.Mismatch;
import droplint.syntax.Span;

/** A wrong value that the client drops alone. */
public record SettingsValueIgnored(Mismatch mismatch) implements Cause {
  @Override
  public Span span() {
    return mismatch.span();
  }
}
