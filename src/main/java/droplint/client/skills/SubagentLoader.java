package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.frontmatter.FrontmatterFaults;
import droplint.client.frontmatter.KeySet;
import droplint.client.frontmatter.ToolKeys;
import droplint.client.listing.Switches;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Settings;
import droplint.syntax.NameOrder;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Reads subagents and settles who gets each name. */
final class SubagentLoader {
  private final Launch launch;
  private final Map<String, Definition> sorted = new TreeMap<>();

  SubagentLoader(Launch launch) {
    this.launch = launch;
  }

  /** The winners, in the order of the list that the model sees. */
  Collection<Definition> subagents() {
    return sorted.values();
  }

  /** Managed beats project beats user, and in one folder the last path wins. */
  void load(List<ConfigFolder> configs, Ledger ledger) {
    List<Definition> found = new ArrayList<>();
    for (ConfigFolder config : ConfigFolder.weakestFirst(configs)) {
      Map<String, Path> files = new TreeMap<>();
      for (Path file : config.filesIn(launch.workspace(), "agents")) {
        if (Names.isMarkdown(file)) {
          files.put(PathText.slashed(file), file);
        }
      }
      Set<Path> realPaths = new HashSet<>();
      for (Path file : files.values()) {
        Definition agent =
            realPaths.add(launch.workspace().realPath(file))
                ? SubagentFiles.read(launch, config, file, ledger)
                : null;
        if (agent != null) {
          found.add(agent);
        }
      }
    }
    Collections.reverse(found);
    for (Definition agent : found) {
      claimName(agent, ledger);
    }
  }

  /** In a plugin the first path wins. */
  void load(Plugin plugin, Ledger ledger) {
    for (Path file : plugin.subagents()) {
      Definition agent = SubagentFiles.read(launch, plugin, file, ledger);
      if (agent != null) {
        claimName(agent, ledger);
      }
    }
  }

  /** Records each winner's entry. A deny rule takes it off the list. */
  void list(Settings settings, Ledger ledger) {
    Set<String> denied = Switches.denyRules(settings);
    for (Definition agent : subagents()) {
      Path path = agent.source().path();
      boolean isDenied = false;
      for (String tool : List.of("Agent", "Task")) {
        isDenied |= denied.contains(tool) || denied.contains(tool + "(" + agent.name() + ")");
      }
      ledger.add(
          isDenied
              ? Item.withheld(Item.Kind.SUBAGENT, agent.name(), path, "a permission rule denies it")
              : Item.of(
                  Item.Kind.SUBAGENT, agent.name(), path, SubagentEntry.of(launch.data(), agent)));
    }
  }

  private void claimName(Definition agent, Ledger ledger) {
    Definition holder = sorted.putIfAbsent(NameOrder.key(agent.name()), agent);
    Workspace workspace = launch.workspace();
    if (holder == null) {
      check(agent, ledger);
    } else if (!Objects.equals(
        workspace.realPath(holder.source().path()), workspace.realPath(agent.source().path()))) {
      Node name = agent.frontmatter().keys().get("name");
      Shadowed.record(
          Item.Kind.SUBAGENT,
          name == null ? Span.firstLine(agent.source()) : name.span(),
          agent,
          holder,
          ledger);
    }
  }

  private void check(Definition agent, Ledger ledger) {
    Node keys = agent.frontmatter().keys();
    KeySet keySet = agent.plugin() == null ? KeySet.SUBAGENT : KeySet.PLUGIN_SUBAGENT;
    for (Cause fault : FrontmatterFaults.of(launch, agent.source(), keySet)) {
      ledger.report(fault);
    }
    ToolKeys.check(launch.data(), keys, keySet, ledger);
    if (agent.plugin() == null) {
      return;
    }
    for (String key : launch.data().names("skills.pluginAgentIgnores")) {
      Node.Entry entry = keys.entry(key);
      if (entry != null && asksForSomething(entry.value())) {
        ledger.report(new AgentFieldIgnored(entry.keySpan(), key, agent.name()));
      }
    }
  }

  private static boolean asksForSomething(Node value) {
    String text = value.text();
    return text == null ? !value.items().isEmpty() || !value.entries().isEmpty() : !text.isEmpty();
  }
}
