package droplint.client.mcp;

import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.Origin;
import droplint.client.Release;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import droplint.syntax.Unicode;
import org.jspecify.annotations.Nullable;

/**
 * The length caps of one session.
 *
 * @param lower for instructions, and descriptions that load up front
 * @param search for descriptions that load through tool search
 * @param releaseCap the lower cap without the variable
 * @param oldest the lowest cap of any release
 * @param raisedIn the release that last changed the lower cap
 * @param variable the variable that replaces the caps; null if the release has none
 * @param setBy where that variable gets a valid value
 */
public record TextCaps(
    int lower,
    int search,
    int releaseCap,
    int oldest,
    Release raisedIn,
    @Nullable String variable,
    @Nullable Origin setBy) {

  static TextCaps of(ClientData data, Settings settings) {
    Variable variable = variable(data, settings);
    int chosen = variable == null ? 0 : parse(variable.value());
    int releaseCap = data.number("mcp.lowerCap");
    return new TextCaps(
        chosen > 0 ? chosen : releaseCap,
        chosen > 0 ? chosen : data.number("mcp.searchCap"),
        releaseCap,
        data.number("mcp.oldestCap"),
        data.since("mcp.lowerCap"),
        data.has("mcp.capVariable") ? data.text("mcp.capVariable") : null,
        variable != null && chosen > 0 ? variable.origin() : null);
  }

  /** Reports a value in settings that the client ignores. An empty one just unsets the variable. */
  static void checkVariable(ClientData data, Settings settings, Ledger ledger) {
    Variable variable = variable(data, settings);
    if (variable != null
        && !variable.value().isEmpty()
        && parse(variable.value()) == 0
        && variable.origin() instanceof Origin.InFile file) {
      String digits = Unicode.trim(variable.value()).replace(",", "").replace("_", "");
      ledger.report(
          new IgnoredCap(
              file.span(),
              variable.name(),
              parse(digits) > 0 ? digits : null,
              data.number("mcp.lowerCap")));
    }
  }

  /** The cap that a value of the variable sets, or 0 if it is invalid. */
  static int parse(String value) {
    String text = Unicode.trim(value);
    long cap = 0;
    for (int at = text.startsWith("+") ? 1 : 0; at < text.length(); at++) {
      char digit = text.charAt(at);
      if (digit < '0' || digit > '9') {
        return 0;
      }
      cap = Math.min(cap * 10 + (digit - '0'), Integer.MAX_VALUE);
    }
    return (int) cap;
  }

  private static @Nullable Variable variable(ClientData data, Settings settings) {
    return data.has("mcp.capVariable") ? settings.variable(data.text("mcp.capVariable")) : null;
  }
}
