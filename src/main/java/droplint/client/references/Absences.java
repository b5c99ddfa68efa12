package droplint.client.references;

import droplint.client.Launch;
import droplint.client.references.Absence.Reason;
import droplint.syntax.AtPath;
import droplint.syntax.Reading;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a path that names nothing from the handles, packages and placeholders that look like one.
 */
final class Absences {
  private static final List<String> PLACEHOLDERS =
      List.of("$", "<", "{", "[", "%", "path/to/", "...", "…", "YYYY", "XXX");

  private final Launch launch;
  private final Workspace workspace;
  private final Lookup lookup;
  private final List<Path> otherBases;
  private final boolean isShared;

  /**
   * Judges the paths of one file.
   *
   * @param otherBases the folders that its author may take paths to start from
   * @param isShared whether the file is a project's, so that a path under {@code ~/} is optional
   */
  Absences(Lookup lookup, List<Path> otherBases, boolean isShared) {
    this.launch = lookup.launch();
    this.workspace = launch.workspace();
    this.lookup = lookup;
    this.otherBases = otherBases;
    this.isShared = isShared;
  }

  /** The fault of a reference with these readings, or null if it is not meant as a file. */
  @Nullable Absence explain(List<Reading> readings) {
    Reading likeliest = null;
    for (Reading reading : readings) {
      if (reading.form() == Reading.Form.BARE || reading.form() == Reading.Form.QUOTED) {
        Absence nearMiss = nearMiss(reading);
        if (nearMiss != null) {
          return nearMiss;
        }
        if (likeliest == null || isLikelier(reading, likeliest)) {
          likeliest = reading;
        }
      }
    }
    return likeliest == null ? null : absence(likeliest);
  }

  /** A shorter reading sheds the sentence's punctuation, but must not shed part of the name. */
  private boolean isLikelier(Reading shorter, Reading longer) {
    if (longer.form() == Reading.Form.QUOTED || !longer.path().startsWith(shorter.path())) {
      return false;
    }
    String shed = longer.path().substring(shorter.path().length());
    if (hasExtensionIn("references.importExtensions", longer.path()) && !shed.contains("@")) {
      return false;
    }
    return !AtPath.extensionOf(shorter.path()).isEmpty() || shed.matches("[.,:;!?)*_]*");
  }

  private @Nullable Absence nearMiss(Reading reading) {
    String path = reading.path();
    Path expected = lookup.resolve(path);
    if (expected == null || workspace.exists(expected)) {
      return null;
    }
    if (launch.repository().isLeftOutOfCommit(expected)) {
      return Absence.notCommitted(reading.span(), expected);
    }
    String slashed = path.replace('\\', '/');
    if (slashed.indexOf('.') < 0 && slashed.indexOf('/') < 0) {
      // `@license` and `@VERSION` are tags, whatever files the project has.
      return null;
    }
    List<Path> found = new ArrayList<>();
    Reason reason = Reason.BACKSLASHES;
    add(lookup.file(slashed), found);
    if (found.isEmpty()) {
      reason = Reason.WRONG_BASE;
      addFromOtherBases(slashed, found);
    }
    if (found.isEmpty()) {
      reason = Reason.WRONG_CASE;
      add(inOtherCase(expected), found);
    }
    if (found.isEmpty() && path.contains("%20")) {
      reason = Reason.PERCENT_ENCODED;
      add(lookup.file(path.replace("%20", " ")), found);
    }
    if (found.isEmpty() && isExplicitlyRelative(path)) {
      reason = Reason.NO_EXTENSION;
      add(lookup.file(path + ".md"), found);
    }
    return found.isEmpty() ? null : new Absence(reading.span(), expected, reason, found);
  }

  private void addFromOtherBases(String path, List<Path> found) {
    // `@/lib/a.ts` is a bundler's alias, but `@/docs/a.md` is meant from the project's root.
    if (path.startsWith("/") && !hasExtensionIn("references.proseExtensions", path)) {
      return;
    }
    for (Path base : otherBases) {
      add(new Lookup(launch, base).file(path.startsWith("/") ? "." + path : path), found);
    }
  }

  private static void add(@Nullable Path file, List<Path> found) {
    if (file != null && !found.contains(file)) {
      found.add(file);
    }
  }

  private @Nullable Path inOtherCase(Path expected) {
    Path respelt = respell(expected);
    return respelt != null && workspace.isFile(respelt) ? respelt : null;
  }

  private @Nullable Path respell(Path path) {
    if (workspace.exists(path) || path.getParent() == null) {
      return path;
    }
    Path folder = respell(PathText.folderOf(path));
    // Listing a folder of the system may be denied, which would be reported.
    if (folder != null
        && (launch.repository().contains(folder) || folder.startsWith(launch.userFolder()))) {
      String name = PathText.name(path);
      for (Path child : workspace.list(folder)) {
        if (PathText.name(child).equalsIgnoreCase(name)) {
          return child;
        }
      }
    }
    return null;
  }

  private @Nullable Absence absence(Reading reading) {
    String path = reading.path().replace('\\', '/');
    boolean isGlob = path.indexOf('*') >= 0;
    // Windows allows neither character in a path.
    Path expected = lookup.resolve(path.replace('*', '_').replace("://", "/"));
    if (expected == null || workspace.exists(expected)) {
      return null;
    }
    if (workspace.linkTarget(expected) != null) {
      return new Absence(reading.span(), expected, Reason.DANGLING_LINK, List.of());
    }
    if (!isPathLike(path) || isPlaceholder(path) || isPackage(path)) {
      return null;
    }
    if (isGlob || path.contains("://")) {
      return new Absence(reading.span(), expected, isGlob ? Reason.GLOB : Reason.URL, List.of());
    }
    return mayBeAbsent(path, expected)
        ? null
        : new Absence(reading.span(), expected, Reason.ABSENT, List.of());
  }

  private boolean isPathLike(String path) {
    if (isExplicitlyRelative(path) || hasExtensionIn("references.proseExtensions", path)) {
      return true;
    }
    int slash = path.indexOf('/');
    if (slash < 0) {
      return hasExtensionIn("references.settingsExtensions", path);
    }
    return hasExtensionIn("references.importExtensions", path)
        && lookup.folder(path.substring(0, slash)) != null;
  }

  private static boolean isExplicitlyRelative(String path) {
    return path.startsWith("./") || path.startsWith("../");
  }

  private static boolean isPlaceholder(String path) {
    for (String placeholder : PLACEHOLDERS) {
      if (path.contains(placeholder)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the {@code @} belongs to the name, as in an installed npm scope. */
  private boolean isPackage(String path) {
    int slash = path.indexOf('/');
    if (slash <= 0) {
      return false;
    }
    String scope = "@" + path.substring(0, slash);
    return lookup.folder(scope) != null
        || new Lookup(launch, launch.repository().root()).folder("node_modules/" + scope) != null;
  }

  /** Whether the file is personal or generated, or out of this run's sight. */
  private boolean mayBeAbsent(String path, Path expected) {
    if (PathText.name(expected).contains(".local.") || (isShared && path.startsWith("~/"))) {
      return true;
    }
    Repository repository = launch.repository();
    return repository.contains(expected)
        ? repository.isIgnored(expected)
        : workspace.isProjectOnly();
  }

  private boolean hasExtensionIn(String key, String path) {
    return launch.data().names(key).contains(AtPath.extensionOf(path));
  }
}
