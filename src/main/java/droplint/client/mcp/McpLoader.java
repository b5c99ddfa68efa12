package droplint.client.mcp;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Decides which MCP servers start, and what their snapshots lose on the way to the model. */
public final class McpLoader {
  private McpLoader() {}

  /** Returns the names of the declared servers. */
  public static Set<String> load(
      Launch launch, Settings settings, List<Plugin> plugins, Ledger ledger) {
    return Set.of();
  }

  /** One plugin's servers, as they start in a project that is not known. */
  public static void loadPlugin(Launch launch, Settings settings, Plugin plugin, Ledger ledger) {}

  /** Checks those of the command line's file arguments that hold saved tools. */
  public static void loadToolLists(Launch launch, List<Path> fileArguments, Ledger ledger) {}
}
