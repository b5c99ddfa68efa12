package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.Origin;
import droplint.client.Scope;
import droplint.syntax.Span;
import java.util.List;

/**
 * A key or value in a file that may not set it.
 *
 * @param name the key, mode or variable
 */
public record SettingsOutOfScope(
    @Override Span span, Reason reason, String name, Scope scope, @Override List<Origin> origins)
    implements Cause {

  /** What kind of thing is ignored. */
  public enum Reason {
    MANAGED_ONLY_KEY,
    PERSONAL_KEY,
    DEFAULT_MODE,
    VARIABLE,
    /** The file's permission rules, because managed settings allow only their own. */
    RULES
  }
}
