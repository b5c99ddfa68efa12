package droplint.client.hookschema;

/** The kind of file that declares hooks, which decides what an invalid one takes with it. */
public enum HookHost {
  SETTINGS,
  MANAGED_SETTINGS,
  /** A plugin's hooks file, with its {@code hooks} wrapper. */
  PLUGIN_FILE,
  /** A plugin manifest whose {@code hooks} is an event map. */
  PLUGIN_MANIFEST,
  SKILL,
  SUBAGENT;

  public boolean isSettings() {
    return this == SETTINGS || this == MANAGED_SETTINGS;
  }

  public boolean isFrontmatter() {
    return this == SKILL || this == SUBAGENT;
  }
}
