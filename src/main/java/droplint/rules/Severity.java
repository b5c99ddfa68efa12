package droplint.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How much a finding matters, worst first. */
public enum Severity {
  /** Lost now. */
  ERROR,
  /** Lost under a plausible condition, or near a limit. */
  WARNING,
  /** Worth knowing. */
  NOTE;

  /** The severity that a user's word names, or null. */
  public static @Nullable Severity named(String word) {
    for (Severity severity : values()) {
      if (severity.word().equals(word)) {
        return severity;
      }
    }
    return null;
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isAtLeast(Severity other) {
    return compareTo(other) <= 0;
  }
}
