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

  /**
   * The positive whole number that the value spells, as {@code 80000}, {@code 80,000}, {@code
   * 80_000} or {@code 8e4}; 0 if it spells none or anything follows it.
   */
  public int number() {
    return afterNumber().isEmpty() ? leadingNumber() : 0;
  }

  /** The same, for the limits that ignore trailing text: {@code 80k} gives 80. */
  public int leadingNumber() {
    String number = value.strip().substring(0, endOfNumber()).replace(",", "").replace("_", "");
    return number.isEmpty() ? 0 : (int) Double.parseDouble(number);
  }

  /** What follows {@link #leadingNumber}. */
  public String afterNumber() {
    return value.strip().substring(endOfNumber());
  }

  private int endOfNumber() {
    String text = value.strip();
    int digits = endOfDigits(text, 0);
    if (digits == 0) {
      return 0;
    }
    int grouped = digits;
    while (isAnyOf(text, grouped, ",_") && endOfDigits(text, grouped + 1) == grouped + 4) {
      grouped += 4;
    }
    if (grouped == text.length()) {
      return grouped;
    }
    int mantissa = isAnyOf(text, digits, ".") ? endOfDigits(text, digits + 1) : digits;
    boolean scientific =
        isAnyOf(text, mantissa, "eE")
            && mantissa + 1 < text.length()
            && endOfDigits(text, mantissa + 1) == text.length();
    return scientific ? text.length() : digits;
  }

  private static int endOfDigits(String text, int from) {
    int at = from;
    while (isAnyOf(text, at, "0123456789")) {
      at++;
    }
    return at;
  }

  private static boolean isAnyOf(String text, int at, String characters) {
    return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
  }
}
