package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.frontmatter.FrontmatterFaults;
import droplint.client.frontmatter.KeySet;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.client.listing.EntryText;
import droplint.client.plugins.Plugin;
import droplint.syntax.Frontmatter;
import droplint.syntax.NameOrder;
import droplint.syntax.Node;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns one file into a subagent, or records why it is none. */
final class SubagentFiles {
  private SubagentFiles() {}

  static @Nullable Definition read(Launch launch, ConfigFolder config, Path file, Ledger ledger) {
    Source source = source(launch, file, ledger);
    if (source == null) {
      return null;
    }
    Frontmatter frontmatter = launch.documents().frontmatter(source);
    Node keys = frontmatter.keys();
    String name = keys.textAt("name");
    AgentNotLoaded invalid = invalidKey(launch.data(), source, frontmatter);
    if (invalid == null && name != null) {
      Cause fatal = HookSchema.fatalFault(launch.data(), keys, HookHost.SUBAGENT);
      if (fatal == null) {
        return new Definition(
            Definition.Kind.SUBAGENT, name, source, frontmatter, config.scope(), null, true);
      }
      ledger.lose(Item.Kind.SUBAGENT, name, file, fatal);
    } else if (invalid != null && !Names.stem(file).equalsIgnoreCase("readme")) {
      Cause explained =
          FrontmatterFaults.explaining(
              FrontmatterFaults.of(launch, source, KeySet.SUBAGENT), invalid.key());
      if (explained != null || isMeantAsSubagent(launch.data(), config, source, frontmatter)) {
        ledger.lose(
            Item.Kind.SUBAGENT, Names.stem(file), file, explained != null ? explained : invalid);
      }
    }
    return null;
  }

  /** A plugin's subagent needs no frontmatter. */
  static @Nullable Definition read(Launch launch, Plugin plugin, Path file, Ledger ledger) {
    Source source = source(launch, file, ledger);
    if (source == null) {
      return null;
    }
    Frontmatter frontmatter = launch.documents().frontmatter(source);
    String declared = EntryText.textOf(frontmatter.keys().get("name"));
    String name =
        plugin.name()
            + ":"
            + (plugin.namedDirectly().contains(file)
                ? ""
                : Names.namespace(plugin.root().resolve("agents"), file))
            + (declared.isEmpty() ? Names.stem(file) : declared);
    return new Definition(
        Definition.Kind.SUBAGENT, name, source, frontmatter, Scope.PLUGIN, plugin, true);
  }

  private static @Nullable Source source(Launch launch, Path file, Ledger ledger) {
    int limit = launch.data().number("skills.fileBytes");
    if (launch.workspace().size(file) > limit) {
      ledger.lose(
          Item.Kind.SUBAGENT,
          Names.stem(file),
          file,
          AgentNotLoaded.pastLimit(file, AgentNotLoaded.Reason.TOO_LARGE, limit));
      return null;
    }
    Source source = launch.workspace().read(file);
    Frontmatter frontmatter = source == null ? null : launch.documents().frontmatter(source);
    if (frontmatter == null || frontmatter.limitPassed() != null) {
      return null;
    }
    int longest = launch.data().number("skills.frontmatterLength");
    if (frontmatter.length() > longest) {
      ledger.lose(
          Item.Kind.SUBAGENT,
          Names.stem(file),
          file,
          AgentNotLoaded.pastLimit(file, AgentNotLoaded.Reason.FRONTMATTER_TOO_LONG, longest));
      return null;
    }
    return source;
  }

  /** People keep indexes beside subagents, and reference pages in folders below them. */
  private static boolean isMeantAsSubagent(
      ClientData data, ConfigFolder config, Source source, Frontmatter frontmatter) {
    Path file = source.path();
    for (Node.Entry entry : frontmatter.keys().entries()) {
      if (KeySet.SUBAGENT.known(data).contains(entry.key())) {
        return true;
      }
    }
    return PathText.folderOf(file).equals(config.path().resolve("agents"))
        && !Names.isAboutFolder(file)
        && !source.text().isBlank();
  }

  private static @Nullable AgentNotLoaded invalidKey(
      ClientData data, Source source, Frontmatter frontmatter) {
    if (frontmatter.block() == null) {
      return AgentNotLoaded.of(Span.firstLine(source), AgentNotLoaded.Reason.NO_FRONTMATTER);
    }
    for (String key : List.of("name", "description")) {
      Node.Entry entry = frontmatter.keys().entry(key);
      if (entry == null) {
        Rewrite name = key.equals("name") ? nameFromFile(data, source, frontmatter.keys()) : null;
        return new AgentNotLoaded(
            Span.firstLine(source), AgentNotLoaded.Reason.KEY_MISSING, key, "", 0, name);
      }
      Node value = entry.value();
      String text = value.text();
      if (value instanceof Node.Null || "".equals(text)) {
        return new AgentNotLoaded(
            entry.keySpan(), AgentNotLoaded.Reason.KEY_MISSING, key, "", 0, null);
      }
      if (text == null) {
        return new AgentNotLoaded(
            value.span(), AgentNotLoaded.Reason.NO_STRING, key, value.kind(), 0, null);
      }
      if (key.equals("name") && !isValidName(data, text)) {
        return new AgentNotLoaded(
            value.span(),
            AgentNotLoaded.Reason.INVALID_NAME,
            key,
            text,
            data.number("skills.nameLength"),
            null);
      }
    }
    return null;
  }

  private static boolean isValidName(ClientData data, String name) {
    String normal =
        NameOrder.isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFKC);
    return !normal.contains(":")
        && !name.startsWith("-")
        && name.length() <= data.number("skills.nameLength");
  }

  /** A line above the first key, if that is all that the subagent lacks. */
  private static @Nullable Rewrite nameFromFile(ClientData data, Source source, Node keys) {
    String stem = Names.stem(source.path());
    String description = keys.textAt("description");
    if (description == null || description.isEmpty() || !isValidName(data, stem)) {
      return null;
    }
    Span first = keys.entries().get(0).keySpan();
    boolean isPlain =
        Names.isAlias(data, stem)
            && Yaml.parse(Source.of(source.path(), stem)).root() instanceof Node.Text;
    return first.column() == 1
        ? new Rewrite(
            first.atStart(), "name: " + (isPlain ? stem : Rewrite.quoted(stem)) + source.lineEnd())
        : null;
  }
}
