package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.listing.Candidate;
import droplint.client.listing.EntryText;
import droplint.client.plugins.Plugin;
import droplint.syntax.NameOrder;
import droplint.syntax.Node;
import droplint.syntax.ScriptMeta;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the scripts in {@code workflows} folders, which are listed like commands. */
final class Workflows {
  private final Launch launch;
  private final Ledger ledger;
  private final Map<String, Candidate> sorted = new TreeMap<>();

  private Workflows(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.ledger = ledger;
  }

  /**
   * Those of the plugins, then the others. Of equal names the last file in the nearest folder wins.
   */
  static List<Candidate> load(
      Launch launch,
      List<ConfigFolder> configs,
      List<Plugin> plugins,
      Ledger ledger,
      Ledger pluginLedger) {
    var ofPlugins = new Workflows(launch, pluginLedger);
    for (Plugin plugin : plugins) {
      ofPlugins.readFolder(plugin.root(), plugin.name() + ":", Scope.PLUGIN);
    }
    var own = new Workflows(launch, ledger);
    for (ConfigFolder config : ConfigFolder.weakestFirst(configs)) {
      if (config.scope() != Scope.MANAGED) {
        own.readFolder(config.path(), "", config.scope());
      }
    }
    List<Candidate> workflows = new ArrayList<>(ofPlugins.sorted.values());
    workflows.addAll(own.sorted.values());
    return workflows;
  }

  private void readFolder(Path parent, String prefix, Scope scope) {
    for (Path file : launch.workspace().list(parent.resolve("workflows"))) {
      if (PathText.name(file).endsWith(".js")) {
        read(file, prefix, scope);
      }
    }
  }

  private void read(Path file, String prefix, Scope scope) {
    int limit = launch.data().number("skills.workflowBytes");
    long bytes = launch.workspace().size(file);
    if (bytes > limit) {
      lose(file, NotDiscovered.tooLarge(file, Item.Kind.WORKFLOW, bytes, limit));
      return;
    }
    Source source = launch.workspace().read(file);
    if (source == null) {
      return;
    }
    Node meta = ScriptMeta.parse(source);
    String name = meta == null ? null : meta.textAt("name");
    Node.Entry entry = meta == null ? null : meta.entry("description");
    String description = entry == null ? null : entry.value().text();
    if (meta == null
        || entry == null
        || name == null
        || name.isEmpty()
        || description == null
        || description.isEmpty()) {
      refuse(source);
      return;
    }
    var text = new EntryText(description, entry.value(), meta.get("whenToUse"), false);
    var workflow =
        new Candidate(Item.Kind.WORKFLOW, prefix + name, "", entry.keySpan(), text, scope, null);
    Candidate replaced = sorted.put(NameOrder.key(workflow.name()), workflow);
    if (replaced != null) {
      ledger.add(
          Item.withheld(
              Item.Kind.WORKFLOW,
              workflow.name(),
              replaced.span().path(),
              "another workflow has the same name"));
    }
  }

  private void refuse(Source source) {
    Path file = source.path();
    String opening = "export const meta";
    int at = source.text().startsWith(opening) ? 0 : source.text().indexOf("\n" + opening) + 1;
    if (source.text().startsWith(opening, at)) {
      var span = new Span(source, at, at + opening.length());
      lose(
          file,
          NotDiscovered.of(
              span,
              Item.Kind.WORKFLOW,
              NotDiscovered.Reason.FAULTY_META,
              NotDiscovered.Certainty.LIKELY));
    } else if (Names.stem(file).contains(".") || Names.isSetAside(Names.stem(file))) {
      // Named like `audit.test.js` or `_shared.js`.
      ledger.add(Item.withheld(Item.Kind.WORKFLOW, Names.stem(file), file, "it exports no meta"));
    } else {
      lose(
          file,
          NotDiscovered.of(
              Span.firstLine(source),
              Item.Kind.WORKFLOW,
              NotDiscovered.Reason.NO_META,
              NotDiscovered.Certainty.POSSIBLE));
    }
  }

  private void lose(Path file, Cause cause) {
    ledger.lose(Item.Kind.WORKFLOW, Names.stem(file), file, cause);
  }
}
