package droplint.client.instructions;

import droplint.client.ClientData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which kinds of instruction file the user has chosen to load. */
enum Mode {
  /** The default: AGENTS.md only where no CLAUDE file is. */
  FALLBACK,
  BOTH,
  CLAUDE_ONLY,
  MANAGED_ONLY;

  /** The mode that an option's value names, or null. */
  static @Nullable Mode named(ClientData data, String option, @Nullable String value) {
    int index = spellings(data, option).indexOf(value);
    return index < 0 ? null : values()[index];
  }

  String spelling(ClientData data, String option) {
    return spellings(data, option).get(List.of(values()).indexOf(this));
  }

  static List<String> spellings(ClientData data, String option) {
    return new ArrayList<>(data.names("instructions." + option));
  }
}
