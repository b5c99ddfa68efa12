package droplint.client.settings;

import droplint.client.Origin;
import droplint.client.Scope;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An environment variable as the client sees it. The value may be a secret: never show it.
 *
 * @param scope the settings that define it, or null for the process environment
 */
public record Variable(String name, String value, Origin origin, @Nullable Scope scope) {
  public boolean isOn() {
    return List.of("1", "true", "yes", "on").contains(value.strip().toLowerCase(Locale.ROOT));
  }
}
