package droplint.client;

import java.util.Locale;

/** Whose configuration a file is. Settings of a later scope beat those of an earlier one. */
public enum Scope {
  PLUGIN,
  USER,
  PROJECT,
  LOCAL,
  MANAGED;

  /** The scope as a word in a sentence. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
