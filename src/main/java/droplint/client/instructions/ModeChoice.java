package droplint.client.instructions;

import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.Release;
import droplint.client.Scope;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.settings.SettingsFile;
import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the mode from the settings, and finds the attempts to set it that do nothing. */
final class ModeChoice {
  private static final String OPTION = "instructionFiles";
  private static final String OLDER_OPTION = "projectInstructions";
  private static final String CONFIGS = "pluginConfigs";

  private final ClientData data;
  private final Settings settings;
  private Mode mode = Mode.FALLBACK;
  private @Nullable Setting setting;

  ModeChoice(ClientData data, Settings settings) {
    this.data = data;
    this.settings = settings;
    // The older option counts wherever the newer leaves the default.
    for (String option : List.of(OLDER_OPTION, OPTION)) {
      Setting strongest = strongest(option);
      Mode named = strongest == null ? null : Mode.named(data, option, strongest.value().text());
      if (named != null && named != Mode.FALLBACK) {
        mode = named;
        setting = strongest;
      }
    }
  }

  Mode mode() {
    return mode;
  }

  /** What chose the mode; null for the default. */
  @Nullable Setting setting() {
    return setting;
  }

  void reportIgnored(Ledger ledger) {
    for (SettingsFile file : settings.files()) {
      search(file.root(), new ArrayList<>(), file.scope(), ledger);
    }
  }

  /** The strongest scope decides, and within it the newer id. */
  private @Nullable Setting strongest(String option) {
    Setting strongest = null;
    for (SettingsFile file : settings.files()) {
      for (String id : data.names("instructions.pluginIds")) {
        Node value = file.root().get(CONFIGS, id, "options", option);
        if (value != null && isHonoured(file.scope())) {
          strongest = new Setting(value, file.scope());
        }
      }
    }
    return strongest;
  }

  private static boolean isHonoured(Scope scope) {
    return scope == Scope.USER || scope == Scope.MANAGED;
  }

  /** Looks as deep as the right place is, but not into the options of other plugins. */
  private void search(Node node, List<String> keys, Scope scope, Ledger ledger) {
    for (Node.Entry entry : node.effectiveEntries()) {
      if (entry.key().equals(OPTION) || entry.key().equals(OLDER_OPTION)) {
        check(entry, keys, scope, ledger);
      } else if (keys.size() < 3
          && !(keys.equals(List.of(CONFIGS)) && isOtherPlugin(entry.key()))
          && !entry.key().equals("env")) {
        keys.add(entry.key());
        search(entry.value(), keys, scope, ledger);
        keys.remove(keys.size() - 1);
      }
    }
  }

  private static boolean isOtherPlugin(String key) {
    return key.contains("@") && !key.contains("agents-md");
  }

  private void check(Node.Entry entry, List<String> keys, Scope scope, Ledger ledger) {
    Mode wanted = Mode.named(data, entry.key(), entry.value().text());
    boolean hasShape =
        keys.size() == 3 && keys.get(0).equals(CONFIGS) && keys.get(2).equals("options");
    Release idSince = hasShape ? data.introduces("instructions.pluginIds", keys.get(1)) : null;
    ModeIgnored.Reason reason;
    if (!isHonoured(scope)) {
      reason = ModeIgnored.Reason.WRONG_SCOPE;
    } else if (idSince != null) {
      reason = ModeIgnored.Reason.ID_TOO_NEW;
    } else if (!hasShape || !data.names("instructions.pluginIds").contains(keys.get(1))) {
      reason = ModeIgnored.Reason.WRONG_PLACE;
    } else if (wanted == null) {
      reason = ModeIgnored.Reason.UNKNOWN_VALUE;
    } else {
      return;
    }
    boolean isValue = reason == ModeIgnored.Reason.UNKNOWN_VALUE;
    ledger.report(
        new ModeIgnored(
            isValue ? entry.value().span() : entry.keySpan(),
            reason,
            entry.key(),
            scope,
            Mode.spellings(data, entry.key()),
            mode.spelling(data, OPTION),
            wanted == mode || (isValue && data.isNewerThanData())));
  }
}
