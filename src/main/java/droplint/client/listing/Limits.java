package droplint.client.listing;

import droplint.client.ClientData;
import droplint.client.Origin;
import droplint.client.settings.ContextWindow;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that settings and environment give the listing.
 *
 * @param cap the most UTF-16 units of one entry's text
 * @param budget the most display columns of the whole listing
 * @param capOrigin the setting that gives the cap, if any
 * @param variable where the variable that replaces the computed budget is set, if it is
 * @param budgetOrigins all that makes the budget differ from the default
 */
record Limits(
    int cap,
    @Nullable Origin capOrigin,
    int budget,
    @Nullable Origin variable,
    List<Origin> budgetOrigins) {

  static Limits of(ClientData data, Settings settings, ContextWindow window) {
    Setting capSetting = positive(settings, "skillListingMaxDescChars", Double.MAX_VALUE);
    int cap = capSetting == null ? defaultCap(data) : Math.max(1, (int) valueOf(capSetting));
    Origin capOrigin = capSetting == null ? null : capSetting.origin();
    Variable variable = settings.variable("SLASH_COMMAND_TOOL_CHAR_BUDGET");
    if (variable != null && variable.number() > 0) {
      return new Limits(
          cap, capOrigin, variable.number(), variable.origin(), List.of(variable.origin()));
    }
    List<Origin> origins = new ArrayList<>(window.origins());
    double fraction = data.decimal("skills.budgetFraction");
    Setting fractionSetting = positive(settings, "skillListingBudgetFraction", 1);
    if (fractionSetting != null) {
      fraction = valueOf(fractionSetting);
      origins.add(fractionSetting.origin());
    }
    return new Limits(cap, capOrigin, (int) (window.characters() * fraction), null, origins);
  }

  static int defaultCap(ClientData data) {
    return data.has("skills.cap") ? data.number("skills.cap") : Integer.MAX_VALUE;
  }

  private static @Nullable Setting positive(Settings settings, String key, double most) {
    Setting strongest = null;
    for (Setting setting : settings.values(key)) {
      if (valueOf(setting) > 0 && valueOf(setting) <= most) {
        strongest = setting;
      }
    }
    return strongest;
  }

  private static double valueOf(Setting setting) {
    return setting.value() instanceof Node.Numeric number ? number.value() : 0;
  }
}
