package droplint.client.plugins;

import droplint.syntax.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A plugin that loads, with the components that its layout, manifest and marketplace entry select.
 *
 * @param skills the SKILL.md files
 * @param commands each command file by its name without the plugin's prefix
 * @param namedDirectly the skills, commands and subagents that a path names one by one, and not as
 *     part of a folder; they keep the manifest's order and take nothing of their name from folders
 * @param commandEntries the entries of a {@code commands} map, by name
 * @param hookFiles the hooks files that the client reads; they may not parse
 * @param inlineHooks manifests or marketplace entries whose {@code hooks} is an event map
 * @param mcpFiles the MCP configuration files that the client reads
 * @param inlineMcpServers maps from server name to entry
 */
public record Plugin(
    String name,
    Path root,
    List<Path> skills,
    Map<String, Path> commands,
    List<Path> subagents,
    List<Path> outputStyles,
    Set<Path> namedDirectly,
    Map<String, Node.Entry> commandEntries,
    List<Path> hookFiles,
    List<Node> inlineHooks,
    List<Path> mcpFiles,
    List<Node> inlineMcpServers) {

  List<Path> markdownFiles() {
    List<Path> files = new ArrayList<>(skills);
    files.addAll(commands.values());
    files.addAll(subagents);
    files.addAll(outputStyles);
    return files;
  }
}
