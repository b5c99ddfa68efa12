package droplint.report;

import droplint.rules.Severity;
import droplint.syntax.Unicode;
import java.util.HexFormat;

/** Colours for a terminal, and the guard that keeps users' text from steering it. */
public record Style(boolean colored) {
  /** Shows control characters as escapes, and breaks the log commands of CI systems. */
  public static String defuse(String text) {
    var safe = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n') {
        safe.append("\\n");
      } else if (c == '\t') {
        safe.append("  ");
      } else if (Unicode.isHazard(text, at)) {
        safe.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else if (c == '[' && (text.startsWith("##", at - 2) || text.startsWith("##vso", at - 5))) {
        safe.append("\\[");
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  public String bold(String text) {
    return paint("1", text);
  }

  public String dim(String text) {
    return paint("2", text);
  }

  public String good(String text) {
    return paint("32", text);
  }

  public String frame(String text) {
    return paint("1;34", text);
  }

  public String of(Severity severity, String text) {
    return paint(
        severity == Severity.ERROR ? "1;31" : severity == Severity.WARNING ? "1;33" : "1;36", text);
  }

  private String paint(String code, String text) {
    return colored && !text.isEmpty() ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
