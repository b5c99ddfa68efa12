package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Origin;
import droplint.client.settings.Settings;
import droplint.client.settings.Variable;
import org.jspecify.annotations.Nullable;

/**
 * How many tokens of a mentioned file are attached.
 *
 * @param origin what sets it, if it is not the default
 * @param isLowered whether it is below the default
 * @param suffixIgnored whether it is written like {@code 80k}, and this release reads that as 80
 * @param near the estimate above which another model's tokenizer may pass the limit
 */
public record TokenLimit(
    int tokens, @Nullable Origin origin, boolean isLowered, boolean suffixIgnored, double near) {
  public static final String VARIABLE = "CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS";

  static TokenLimit of(Launch launch, Settings settings) {
    ClientData data = launch.data();
    double share = data.decimal("references.nearShare");
    int standard = data.number("references.mentionMaxTokens");
    Variable variable = settings.variable(VARIABLE);
    if (variable == null || variable.leadingNumber() == 0) {
      return new TokenLimit(standard, null, false, false, standard * share);
    }
    boolean hasSuffix = variable.afterNumber().equalsIgnoreCase("k");
    boolean inThousands = hasSuffix && data.has("references.mentionLimitTakesSuffix");
    int tokens = (int) (variable.leadingNumber() * (inThousands ? 1e3 : 1));
    return new TokenLimit(
        tokens, variable.origin(), tokens < standard, hasSuffix && !inThousands, tokens * share);
  }

  boolean isApproachedBy(int estimate) {
    return estimate > near;
  }
}
