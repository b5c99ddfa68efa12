package droplint.client;

import droplint.client.mcp.McpLoader;
import droplint.client.plugins.Plugin;
import droplint.client.plugins.PluginFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Every cause in and below a start folder: of the session there, its plugins and nested projects.
 */
public final class Survey {
  private Survey() {}

  public static List<Cause> of(Launch launch, List<Path> toolLists) {
    List<Cause> causes = new ArrayList<>(Loader.load(launch, "").causes());
    var ledger = new Ledger();
    for (Plugin plugin : PluginFinder.find(launch, ledger)) {
      causes.addAll(Loader.loadPlugin(launch, plugin).causes());
    }
    McpLoader.loadToolLists(launch, toolLists, ledger);
    causes.addAll(ledger.close(launch).causes());
    return causes;
  }
}
