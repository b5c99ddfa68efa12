package droplint.rules;

import java.util.Locale;

/** How much a finding matters, worst first. */
public enum Severity {
  /** Lost now. */
  ERROR,
  /** Lost under a plausible condition, or near a limit. */
  WARNING,
  /** Worth knowing. */
  NOTE;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) <= 0;
  }
}
