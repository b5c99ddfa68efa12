package droplint.client.listing;

import droplint.client.Scope;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import java.util.Objects;

/** How much of a skill the settings let the model see. */
public enum Visibility {
  SHOWN,
  NAME_ONLY,
  /** Only the user can start it. */
  USER_ONLY,
  OFF;

  /** The {@code skillOverrides} entry in force. None reaches a plugin's skills. */
  public static Visibility of(Settings settings, String name, Scope scope) {
    Setting override = scope == Scope.PLUGIN ? null : settings.value("skillOverrides", name);
    return switch (override == null
        ? ""
        : Objects.requireNonNullElse(override.value().text(), "")) {
      case "name-only" -> NAME_ONLY;
      case "user-invocable-only" -> USER_ONLY;
      case "off" -> OFF;
      default -> SHOWN;
    };
  }

  public boolean isListed() {
    return this == SHOWN || this == NAME_ONLY;
  }
}
