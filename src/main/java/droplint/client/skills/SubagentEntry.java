package droplint.client.skills;

import droplint.client.ClientData;
import droplint.client.frontmatter.Word;
import droplint.client.listing.EntryText;
import droplint.client.plugins.Plugin;
import droplint.syntax.Node;
import droplint.syntax.Unicode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subagent's line in the list that the model sees. Its description has no cap. */
final class SubagentEntry {
  private static final String ALL = "All tools";

  private SubagentEntry() {}

  static String of(ClientData data, Definition agent) {
    return "- "
        + agent.name()
        + ": "
        + description(agent)
        + " (Tools: "
        + tools(data, agent.frontmatter().keys())
        + ")";
  }

  private static String description(Definition agent) {
    Node keys = agent.frontmatter().keys();
    Plugin plugin = agent.plugin();
    if (plugin == null) {
      return EntryText.textOf(keys.get("description")).replace("\\n", "\n");
    }
    String written = Descriptions.written(keys);
    String description =
        written.isEmpty() ? Unicode.trim(EntryText.textOf(keys.get("when_to_use"))) : written;
    return description.isEmpty() ? "Agent from " + plugin.name() + " plugin" : description;
  }

  private static String tools(ClientData data, Node keys) {
    List<String> allowed = texts(keys.get("tools"));
    List<String> denied = texts(keys.get("disallowedTools"));
    if (allowed.isEmpty() || allowed.contains("*")) {
      return denied.isEmpty() ? ALL : ALL + " except " + String.join(", ", denied);
    }
    if (data.names("skills.memoryScopes").contains(EntryText.textOf(keys.get("memory")))) {
      for (String tool : data.names("skills.memoryTools")) {
        if (!allowed.contains(tool)) {
          allowed.add(tool);
        }
      }
    }
    allowed.removeAll(new HashSet<>(denied));
    return allowed.isEmpty() ? "None" : String.join(", ", allowed);
  }

  private static List<String> texts(@Nullable Node list) {
    List<String> texts = new ArrayList<>();
    for (Word word : Word.listIn(list)) {
      texts.add(word.text());
    }
    return texts;
  }
}
