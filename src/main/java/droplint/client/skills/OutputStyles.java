package droplint.client.skills;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.listing.EntryText;
import droplint.client.plugins.Plugin;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.syntax.Spelling;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads output styles, and checks that the chosen one exists. */
final class OutputStyles {
  private OutputStyles() {}

  static List<Definition> load(
      Launch launch,
      Settings settings,
      List<ConfigFolder> configs,
      List<Plugin> plugins,
      Ledger ledger) {
    List<Definition> styles = new ArrayList<>();
    for (ConfigFolder config : configs) {
      read(
          launch,
          config.filesIn(launch.workspace(), "output-styles"),
          config.scope(),
          null,
          styles);
    }
    for (Plugin plugin : plugins) {
      read(launch, plugin.outputStyles(), Scope.PLUGIN, plugin, styles);
    }
    Setting chosen = settings.value("outputStyle");
    // A name with a colon is a plugin's, which may be installed elsewhere.
    if (chosen != null
        && chosen.value() instanceof Node.Text name
        && !name.value().isEmpty()
        && !name.value().contains(":")) {
      check(launch.data(), name, styles, ledger);
    }
    return styles;
  }

  private static void read(
      Launch launch,
      List<Path> files,
      Scope scope,
      @Nullable Plugin plugin,
      List<Definition> styles) {
    for (Path file : files) {
      Source source = Names.isMarkdown(file) ? launch.workspace().read(file) : null;
      if (source != null) {
        Frontmatter frontmatter = launch.documents().frontmatter(source);
        String declared = EntryText.textOf(frontmatter.keys().get("name"));
        String name =
            (plugin == null ? "" : plugin.name() + ":")
                + (declared.isEmpty() ? Names.stem(file) : declared);
        styles.add(
            new Definition(
                Definition.Kind.OUTPUT_STYLE, name, source, frontmatter, scope, plugin, false));
      }
    }
  }

  private static void check(
      ClientData data, Node.Text chosen, List<Definition> styles, Ledger ledger) {
    String written = chosen.value();
    Set<String> available = new LinkedHashSet<>();
    Set<String> candidates = new LinkedHashSet<>();
    for (Definition style : styles) {
      if (style.name().equals(written)) {
        return;
      }
      // The finding may be published, and the name of a personal style would not work for others.
      if (style.scope() == Scope.PROJECT) {
        available.add(style.name());
        if (isNear(written, style.name()) || isNear(written, Names.stem(style.source().path()))) {
          candidates.add(style.name());
        }
      }
    }
    for (String builtIn : data.names("skills.builtInStyles")) {
      // Any spelling of the first gives what it asks for.
      boolean anyCase = builtIn.equals("default") || data.has("skills.builtInStyleAnyCase");
      if (anyCase ? builtIn.equalsIgnoreCase(written) : builtIn.equals(written)) {
        return;
      }
      available.add(builtIn);
      if (isNear(written, builtIn)) {
        candidates.add(builtIn);
      }
    }
    ledger.report(
        new StyleNotFound(
            chosen.span(),
            written,
            List.copyOf(candidates),
            List.copyOf(available),
            candidates.isEmpty() && data.isNewerThanData()));
  }

  private static boolean isNear(String written, String name) {
    String bare =
        written.endsWith(Names.MARKDOWN)
            ? written.substring(0, written.length() - Names.MARKDOWN.length())
            : written;
    return Spelling.fold(bare).replace(" ", "").equals(Spelling.fold(name).replace(" ", ""));
  }
}
