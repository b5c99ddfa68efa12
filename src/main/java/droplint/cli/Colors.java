package droplint.cli;

import droplint.report.Style;
import java.util.List;
import java.util.Map;

/** Decides whether output is coloured. */
final class Colors {
  static final List<String> CHOICES = List.of("auto", "always", "never");

  private Colors() {}

  /** The style for stdout. */
  static Style style(Arguments arguments, Console console) {
    String choice = arguments.choice("color", CHOICES);
    Map<String, String> environment = console.environment();
    boolean suitable =
        console.isTerminal()
            && environment.getOrDefault("NO_COLOR", "").isEmpty()
            && !"dumb".equals(environment.get("TERM"));
    return new Style(choice.equals("always") || (choice.equals("auto") && suitable));
  }
}
