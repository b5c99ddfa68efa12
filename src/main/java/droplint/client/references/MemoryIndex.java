package droplint.client.references;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.client.skills.Definition;
import droplint.client.skills.Definitions;
import droplint.syntax.AtPath;
import droplint.syntax.BlockComments;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads the MEMORY.md of the session and of its subagents. */
public final class MemoryIndex {
  private static final String FILE_NAME = "MEMORY.md";

  /**
   * An index is longer than what loads.
   *
   * @param span the rest of the first line that is cut
   * @param lines and {@code units}: the size of the index, counted as the client does
   */
  public record Truncated(@Override Span span, int lines, int maxLines, int units, int maxUnits)
      implements Cause {}

  private MemoryIndex() {}

  public static void load(
      Launch launch, Settings settings, Definitions definitions, Ledger ledger) {
    if (isSwitchedOff(settings)) {
      return;
    }
    Source index = launch.workspace().read(folderOf(launch, settings).resolve(FILE_NAME));
    if (index != null) {
      add(launch, FILE_NAME, withoutMetadata(launch, index), false, ledger);
    }
    for (Definition definition : definitions.all()) {
      Path folder =
          definition.kind() == Definition.Kind.SUBAGENT ? folderOf(launch, definition) : null;
      Source own = folder == null ? null : launch.workspace().read(folder.resolve(FILE_NAME));
      if (own != null) {
        List<Span> whole = List.of(new Span(own, 0, own.text().length()));
        add(launch, definition.name() + "/" + FILE_NAME, whole, true, ledger);
      }
    }
  }

  private static boolean isSwitchedOff(Settings settings) {
    Setting enabled = settings.value("autoMemoryEnabled");
    return settings.switchedOn("CLAUDE_CODE_DISABLE_AUTO_MEMORY") != null
        || (enabled != null && enabled.value() instanceof Node.Bool flag && !flag.value());
  }

  private static Path folderOf(Launch launch, Settings settings) {
    Setting setting = settings.value("autoMemoryDirectory");
    String written = setting == null ? null : setting.value().text();
    // A relative path is ignored.
    if (written != null && (written.startsWith("~/") || written.matches("(/|[A-Za-z]:).*"))) {
      Path chosen = new Lookup(launch, launch.folder()).resolve(written);
      if (chosen != null) {
        return chosen;
      }
    }
    char[] name = projectOf(launch).toString().toCharArray();
    for (int at = 0; at < name.length; at++) {
      name[at] = AtPath.isAsciiLetterOrDigit(name[at]) ? name[at] : '-';
    }
    return launch.userFolder().resolve("projects").resolve(new String(name)).resolve("memory");
  }

  private static @Nullable Path folderOf(Launch launch, Definition subagent) {
    String scope = subagent.frontmatter().keys().textAt("memory");
    Path parent =
        switch (Objects.requireNonNullElse(scope, "")) {
          case "user" -> launch.userFolder().resolve("agent-memory");
          case "project" -> launch.folder().resolve(".claude/agent-memory");
          case "local" -> launch.folder().resolve(".claude/agent-memory-local");
          default -> null;
        };
    return parent == null
        ? null
        : launch.workspace().resolve(parent, subagent.name().replace(':', '-'));
  }

  /** All folders and work trees of a repository share the memory of its main work tree. */
  private static Path projectOf(Launch launch) {
    Repository repository = launch.repository();
    if (!repository.isGit()) {
      return launch.folder();
    }
    Source link = launch.workspace().read(repository.root().resolve(".git"));
    String text = link == null ? "" : link.text();
    int end = text.lastIndexOf("/.git/worktrees/");
    Path main =
        text.startsWith("gitdir: ") && end > 0
            ? launch
                .workspace()
                .resolve(repository.root(), text.substring("gitdir: ".length(), end))
            : null;
    return main == null ? repository.root() : main;
  }

  /** The parts of the session's index that are neither frontmatter nor comments. */
  private static List<Span> withoutMetadata(Launch launch, Source index) {
    Span body = launch.documents().frontmatter(index).body();
    List<Span> parts = new ArrayList<>();
    int start = body.start();
    for (Span comment : new BlockComments(body).comments()) {
      parts.add(new Span(index, start, comment.start()));
      // The line ends after a comment go with it.
      start = comment.end();
      while (start < body.end() && "\r\n".indexOf(index.text().charAt(start)) >= 0) {
        start++;
      }
    }
    parts.add(new Span(index, start, body.end()));
    return parts;
  }

  private static void add(
      Launch launch, String name, List<Span> parts, boolean ofSubagent, Ledger ledger) {
    var joined = new StringBuilder();
    for (Span part : parts) {
      joined.append(part.text());
    }
    String text = Unicode.trim(joined.toString());
    if (text.isEmpty()) {
      return;
    }
    int maxLines = launch.data().number("references.memoryMaxLines");
    int maxUnits = launch.data().number("references.memoryMaxUnits");
    String kept = head(text, maxLines, maxUnits);
    Item item = Item.of(Item.Kind.MEMORY, name, parts.get(0).path(), kept);
    if (kept.length() < text.length()) {
      int firstLost = text.length() - text.substring(kept.length()).stripLeading().length();
      Span place = restOfLine(parts, joined.indexOf(text.substring(0, 1)) + firstLost);
      var cause = new Truncated(place, lineCount(text), maxLines, text.length(), maxUnits);
      ledger.report(cause);
      item = item.reducedTo(Item.Form.CUT, cause);
    }
    ledger.add(ofSubagent ? item.onDemand(null) : item);
  }

  /** Cuts at a line end, unless the first line alone is too long. */
  private static String head(String text, int maxLines, int maxUnits) {
    String lines = new LineRange(1, maxLines).select(text).stripTrailing();
    if (lines.length() <= maxUnits) {
      return lines;
    }
    int lineEnd = lines.lastIndexOf('\n', maxUnits);
    return lineEnd > 0 ? lines.substring(0, lineEnd) : Unicode.head(lines, maxUnits);
  }

  private static int lineCount(String text) {
    return text.length() - text.replace("\n", "").length() + 1;
  }

  /** From an offset into the joined parts to the end of that line of the file. */
  private static Span restOfLine(List<Span> parts, int offset) {
    int rest = offset;
    int index = 0;
    for (; index < parts.size() - 1 && rest >= parts.get(index).text().length(); index++) {
      rest -= parts.get(index).text().length();
    }
    Source source = parts.get(index).source();
    int start = parts.get(index).start() + rest;
    return new Span(source, start, Math.max(start, source.endOfLine(source.line(start))));
  }
}
