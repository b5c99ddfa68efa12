package droplint.client.skills;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.frontmatter.Flags;
import droplint.client.listing.Candidate;
import droplint.client.plugins.Plugin;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that a plugin's {@code commands} map holds as {@code content}, without a file. */
final class InlineCommands {
  private InlineCommands() {}

  /** Those that are offered to the model, in the manifest's order. */
  static List<Candidate> of(Launch launch, Plugin plugin) {
    List<Candidate> candidates = new ArrayList<>();
    for (Node.Entry entry : plugin.commandEntries().values()) {
      String content = entry.value().textAt("content");
      Candidate candidate = content == null ? null : candidate(launch, plugin, entry, content);
      if (candidate != null) {
        candidates.add(candidate);
      }
    }
    return candidates;
  }

  private static @Nullable Candidate candidate(
      Launch launch, Plugin plugin, Node.Entry entry, String content) {
    Source source = Source.of(entry.keySpan().path(), content);
    Frontmatter frontmatter = Frontmatter.parse(source, launch.documents().dialect());
    Node description = Descriptions.inManifest(entry);
    if (Flags.isTrue(launch.data(), frontmatter.keys().get("disable-model-invocation"))
        || (description == null && !Descriptions.statesPurpose(frontmatter.keys()))) {
      return null;
    }
    String name = plugin.name() + ":" + entry.key();
    var command =
        new Definition(
            Definition.Kind.COMMAND, name, source, frontmatter, Scope.PLUGIN, plugin, true);
    return new Candidate(
        Item.Kind.COMMAND,
        name,
        "",
        entry.keySpan(),
        Descriptions.of(launch.data(), command, description).withoutPlaces(),
        Scope.PLUGIN,
        null);
  }
}
