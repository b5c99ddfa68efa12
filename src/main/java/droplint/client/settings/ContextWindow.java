package droplint.client.settings;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The context window of a session, from which the client derives several limits.
 *
 * @param charactersPerToken what the client assumes when it turns tokens into characters
 * @param origins the model and variable that make it differ from the default window
 */
public record ContextWindow(int tokens, int charactersPerToken, List<Origin> origins) {

  public static ContextWindow of(Launch launch, Settings settings) {
    ClientData data = launch.data();
    Model model = settings.model();
    String id = model == null ? "" : model.id().toLowerCase(Locale.ROOT);
    boolean older = containsAny(id, data.names("models.older"));
    boolean small =
        older && !(id.endsWith("[1m]") && !containsAny(id, data.names("models.neverLarge")));
    List<Origin> origins = new ArrayList<>();
    if (older && model != null && model.origin() != null) {
      origins.add(model.origin());
    }
    Variable disabled = small ? null : settings.switchedOn("CLAUDE_CODE_DISABLE_1M_CONTEXT");
    if (disabled != null) {
      origins.add(disabled.origin());
    }
    return of(data, small || disabled != null, older, origins);
  }

  /** The window of the 200K models, which a teammate may be using whatever this machine has. */
  public static ContextWindow ofOlderModels(ClientData data) {
    return of(data, true, true, List.of());
  }

  /** The window in characters. */
  public int characters() {
    return tokens * charactersPerToken;
  }

  private static ContextWindow of(
      ClientData data, boolean small, boolean older, List<Origin> origins) {
    return new ContextWindow(
        data.number(small ? "models.smallWindow" : "models.largeWindow"),
        data.number(older ? "models.olderCharactersPerToken" : "models.charactersPerToken"),
        List.copyOf(origins));
  }

  private static boolean containsAny(String id, Set<String> parts) {
    for (String part : parts) {
      if (id.contains(part)) {
        return true;
      }
    }
    return false;
  }
}
