package droplint.client.plugins;

import droplint.syntax.Node;
import java.util.ArrayList;
import java.util.List;

/** The kinds of thing that a manifest or marketplace entry can name by path. */
public enum Component {
  SKILL("skills", "skills", "skill", ""),
  COMMAND("commands", "commands", "command", ""),
  SUBAGENT("agents", "agents", "subagent", ".md"),
  OUTPUT_STYLE("outputStyles", "output-styles", "output style", ""),
  HOOKS("hooks", "hooks/hooks.json", "hooks file", ".json"),
  MCP_SERVERS("mcpServers", ".mcp.json", "MCP configuration", ".json"),
  LSP_SERVERS("lspServers", ".lsp.json", "LSP configuration", ".json");

  /** The kinds that are Markdown files in a folder. */
  static final List<Component> MARKDOWN = List.of(SKILL, COMMAND, SUBAGENT, OUTPUT_STYLE);

  private final String key;
  private final String defaultPath;
  private final String noun;
  private final String extension;

  Component(String key, String defaultPath, String noun, String extension) {
    this.key = key;
    this.defaultPath = defaultPath;
    this.noun = noun;
    this.extension = extension;
  }

  public String key() {
    return key;
  }

  /** Where the client looks without being told, from the plugin's root. */
  public String defaultPath() {
    return defaultPath;
  }

  public String noun() {
    return noun;
  }

  /** What a path must end in for the manifest to be valid; empty if a folder will do. */
  public String extension() {
    return extension;
  }

  /** The paths that a manifest or entry gives for this kind. */
  List<Node.Text> pathsIn(Node holder) {
    Node value = holder.get(key);
    if (value == null) {
      return List.of();
    }
    List<Node> candidates = new ArrayList<>(value.items());
    candidates.add(value);
    if (this == COMMAND) {
      for (Node.Entry command : value.effectiveEntries()) {
        candidates.add(command.value().get("source"));
      }
    }
    List<Node.Text> paths = new ArrayList<>();
    for (Node candidate : candidates) {
      if (candidate instanceof Node.Text path) {
        paths.add(path);
      }
    }
    return paths;
  }
}
