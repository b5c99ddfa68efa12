package droplint.client.references;

import droplint.client.ClientData;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.plugins.Plugin;
import droplint.client.references.MentionCause.NotExpanded;
import droplint.client.references.MentionCause.NotExpanded.Reason;
import droplint.client.skills.Definition;
import droplint.syntax.AtPath;
import droplint.syntax.MentionScanner;
import droplint.syntax.Reading;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains the {@code @} signs of one body that lead to no file. */
final class MentionDiagnosis {
  private final Launch launch;
  private final MentionPaths paths;
  private final MentionGate gate;
  private final Source source;
  private final @Nullable Definition definition;

  /** Without a definition, the source is a typed prompt. */
  MentionDiagnosis(
      MentionPaths paths, MentionGate gate, Source source, @Nullable Definition definition) {
    this.launch = paths.lookup().launch();
    this.paths = paths;
    this.gate = gate;
    this.source = source;
    this.definition = definition;
  }

  /** The fault of a sign that names an existing file in a way that the client does not read. */
  @Nullable NotExpanded nearMiss(int sign) {
    for (Reading reading : Reading.at(source, sign)) {
      String path = reading.path();
      if (reading.form() == Reading.Form.KEYWORD
          || reading.form() == Reading.Form.BRACKETED
          || !reading.isFileName()) {
        continue;
      }
      Path target = paths.file(path);
      if (target != null) {
        return misspelt(reading, target);
      }
      target = paths.fileBehindVariable(path);
      if (target != null) {
        Rewrite rewrite = respell(reading, paths.spell(target), target);
        return new NotExpanded(reading.span(), target, Reason.VARIABLE, rewrite, null);
      }
    }
    return null;
  }

  private NotExpanded misspelt(Reading reading, Path target) {
    Span span = reading.span();
    String path = reading.path();
    Reason reason;
    Path factor = null;
    if (!opensMention(span.start())) {
      reason = Reason.NO_SPACE_BEFORE;
    } else if (paths.hasSpace(path) && !path.contains(" ")) {
      reason = Reason.SPACE_IN_VARIABLE;
      Path root = launch.repository().root();
      factor = root.toString().contains(" ") ? root.getParent() : null;
    } else if (needsQuotes(path) || !span.text().equals("@" + path)) {
      reason = Reason.NEEDS_QUOTES;
    } else {
      reason = Reason.TRAILING_TEXT;
    }
    return new NotExpanded(span, target, reason, respell(reading, path, target), factor);
  }

  /** The fault of a candidate that names nothing, or null if it is not meant as a file. */
  @Nullable MentionCause missing(AtPath candidate) {
    List<Reading> written = new ArrayList<>();
    List<Reading> substituted = new ArrayList<>();
    for (Reading reading : Reading.at(source, candidate.span().start())) {
      written.add(reading);
      substituted.add(
          new Reading(reading.span(), paths.substitute(reading.path()), reading.form()));
    }
    // With a colon it is an MCP resource.
    if (candidate.path().contains("://")) {
      return null;
    }
    Absence absence =
        paths.isOutOfSight(candidate.path()) ? inPlugin(candidate) : inProject(substituted);
    if (absence == null) {
      return null;
    }
    Rewrite rewrite = null;
    for (Reading reading : written) {
      if (absence.nearMisses().size() == 1 && reading.span().end() == absence.span().end()) {
        rewrite = respell(reading, paths.spellAsOwn(absence.target()), absence.target());
      }
    }
    return new MentionCause.Missing(absence.span(), absence, rewrite);
  }

  private @Nullable Absence inProject(List<Reading> readings) {
    Path root = launch.repository().root();
    if (definition == null) {
      return new Absences(paths.lookup(), List.of(root), false).explain(readings);
    }
    Path folder = PathText.folderOf(source.path());
    boolean isShared = definition.scope() != Scope.USER;
    Path owner = Lookup.ownerOf(source.path());
    boolean isOwnProject = launch.repository().contains(owner);
    List<Path> bases = isOwnProject ? List.of(folder, owner, root) : List.of(folder);
    Absence absence = new Absences(paths.lookup(), bases, isShared).explain(readings);
    if (absence == null) {
      return null;
    }
    if (!isOwnProject && definition.plugin() == null) {
      // A user's definition serves every project, and this one need not have what it names.
      return absence.target().startsWith(root) ? null : absence;
    }
    // A subfolder's definition is right for a session started in that subfolder.
    boolean suitsOwner =
        owner.startsWith(launch.folder())
            && absence.reason() == Absence.Reason.WRONG_BASE
            && absence
                .nearMisses()
                .contains(owner.resolve(launch.folder().relativize(absence.expected())));
    return suitsOwner ? null : absence;
  }

  /** A plugin's plain path is its user's, unless the plugin plainly ships that file. */
  private @Nullable Absence inPlugin(AtPath candidate) {
    Plugin plugin = definition == null ? null : definition.plugin();
    String path = candidate.path().replaceFirst("^\\./", "");
    if (plugin == null || path.startsWith("/") || path.startsWith("~")) {
      return null;
    }
    ClientData data = launch.data();
    Path folder = PathText.folderOf(source.path());
    Path file = null;
    if (!folder.equals(plugin.root()) && !data.names("references.projectFiles").contains(path)) {
      file = new Lookup(launch, folder).file(path);
    }
    String first = path.substring(0, Math.max(0, path.indexOf('/')));
    if (file == null && data.names("references.pluginFolders").contains(first)) {
      file = new Lookup(launch, plugin.root()).file(path);
    }
    return file == null || AtPath.extensionOf(path).isEmpty()
        ? null
        : new Absence(candidate.span(), file, Absence.Reason.IN_PLUGIN, List.of(file));
  }

  /** The mention of a path, spelt and spaced so that it is read; null if that is not enough. */
  private @Nullable Rewrite respell(Reading reading, @Nullable String path, Path target) {
    if (path == null || gate.attach(new AtPath(reading.span(), path, ""), target).cause() != null) {
      return null;
    }
    String text = source.text();
    String tail = Reading.tailOf(reading.span());
    boolean quoted = needsQuotes(path);
    if (quoted && tail.startsWith("#")) {
      return null;
    }
    // Emphasis around the mention would be left open by a space.
    int start = reading.span().start();
    int end = reading.span().end();
    while (start > 0 && text.charAt(start - 1) == '*' && text.startsWith("*", end)) {
      start--;
      end++;
    }
    boolean runsOn = !quoted && !tail.startsWith("#") && hasWordEnd(tail);
    return new Rewrite(
        new Span(source, start, end),
        (opensMention(start) ? "@" : " @")
            + (quoted ? '"' + path + '"' : path)
            + (runsOn ? " " : ""));
  }

  private boolean opensMention(int offset) {
    return offset == 0 || MentionScanner.mayFollow(source.text().charAt(offset - 1));
  }

  private boolean needsQuotes(String path) {
    return paths.hasSpace(path) || !MentionScanner.mayEndWith(path.charAt(path.length() - 1));
  }

  private static boolean hasWordEnd(String tail) {
    for (int at = 0; at < tail.length(); at++) {
      if (MentionScanner.mayEndWith(tail.charAt(at))) {
        return true;
      }
    }
    return false;
  }
}
