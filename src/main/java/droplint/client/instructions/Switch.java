package droplint.client.instructions;

import droplint.client.Origin;

/**
 * A variable or setting that turns instruction files off.
 *
 * @param name the variable, the mode or the plugin
 */
public record Switch(Kind kind, String name, Origin origin) {
  /** What it is, which decides what it drops. */
  public enum Kind {
    ALL_FILES,
    ALL_FILES_AND_HOOKS,
    ON_DEMAND_FILES,
    MODE,
    PLUGIN
  }
}
