package droplint.client.permissions;

import java.util.Locale;

/** The list that a permission rule is in. A later one beats an earlier one, whatever the file. */
public enum Verdict {
  ALLOW,
  ASK,
  DENY;

  /** The list's key in {@code permissions}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
