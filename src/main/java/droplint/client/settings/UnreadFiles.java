package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.SettingsContents;
import droplint.client.permissions.Verdict;
import droplint.client.schema.JsonValues;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the settings files that a start never opens. */
final class UnreadFiles {
  private final Launch launch;
  private final Workspace workspace;
  private final Ledger ledger;
  private final SettingsReader reader;
  private final Set<Path> opened;

  /** Takes the real paths of the files that the client does open. */
  UnreadFiles(Launch launch, Ledger ledger, SettingsReader reader, Set<Path> opened) {
    this.launch = launch;
    this.workspace = launch.workspace();
    this.ledger = ledger;
    this.reader = reader;
    this.opened = opened;
  }

  void report() {
    checkRootFile();
    for (Path file : workspace.list(launch.folder().resolve(".claude"))) {
      checkName(file);
    }
    Path user = launch.userFolder().resolve("settings.json");
    checkMisplaced(launch.userFolder().resolve("settings.local.json"), user, Scope.USER);
    checkMisplaced(workspace.home().resolve(".config/claude/settings.json"), user, Scope.USER);
    Path managed = workspace.managedFolder();
    checkMisplaced(
        managed.resolve("settings.json"), managed.resolve("managed-settings.json"), Scope.MANAGED);
  }

  private void checkRootFile() {
    Path file = launch.repository().root().resolve(SettingsLoader.PROJECT_FILE);
    Source source = launch.repository().isGit() ? unopened(file) : null;
    if (source == null || !(launch.documents().json(source).root() instanceof Node.Mapping root)) {
      return;
    }
    Source ownSource = workspace.read(launch.folder().resolve(SettingsLoader.PROJECT_FILE));
    Node own = ownSource == null ? null : launch.documents().json(ownSource).root();
    List<Node.Entry> missed = new ArrayList<>();
    for (Node.Entry entry : root.effectiveEntries()) {
      Node copy = own == null ? null : own.get(entry.key());
      if (copy == null || !JsonValues.holds(copy, entry.value())) {
        missed.add(entry);
      }
    }
    SettingsContents contents =
        SettingsContents.of(new Node.Mapping(missed, root.span()), reader.schema().keys());
    if (!contents.isEmpty()) {
      var cause = new SettingsNotInherited(root.span().slice(0, 1), launch.folder(), contents);
      lose(file, Scope.PROJECT, cause);
    }
  }

  private void checkName(Path file) {
    String name = PathText.name(file).toLowerCase(Locale.ROOT);
    if (!name.contains(".json")) {
      return;
    }
    if (launch.data().names("settings.misnamedProjectFiles").contains(name)) {
      checkMisplaced(file, launch.folder().resolve(SettingsLoader.PROJECT_FILE), Scope.PROJECT);
    } else if (launch.data().names("settings.misnamedLocalFiles").contains(name)) {
      checkMisplaced(file, launch.folder().resolve(SettingsLoader.LOCAL_FILE), Scope.LOCAL);
    }
  }

  private void checkMisplaced(Path file, Path meant, Scope scope) {
    Source source = unopened(file);
    if (source == null || isFoundInAnyCase(file, meant)) {
      return;
    }
    Set<String> known = reader.schema().keys();
    Node root = launch.documents().json(source).root();
    SettingsContents contents =
        root == null
            ? SettingsContents.spelledIn(source.text(), known)
            : SettingsContents.of(root, known);
    boolean isAmbiguous =
        launch.data().names("settings.ambiguousFiles").contains(PathText.name(file));
    if (contents.isEmpty() || (isAmbiguous && !isMeantAsSettings(root))) {
      return;
    }
    boolean isFree = !workspace.exists(meant) && workspace.linkTarget(meant) == null;
    boolean isLoadable = reader.fatalFaults(scope, source).isEmpty();
    Span start = root == null ? Span.firstLine(source) : root.span().slice(0, 1);
    lose(file, scope, new SettingsMisplaced(start, meant, isFree, isLoadable, contents));
  }

  /** On a disk that ignores letter case, the right name leads to the file though none lists it. */
  private boolean isFoundInAnyCase(Path file, Path meant) {
    return file.toString().equalsIgnoreCase(meant.toString())
        && workspace.exists(meant)
        && !workspace.list(PathText.folderOf(meant)).contains(meant);
  }

  /** Whether it has something that only settings have, or else more known keys than others. */
  private boolean isMeantAsSettings(@Nullable Node root) {
    if (root == null) {
      return false;
    }
    int lead = 0;
    for (Node.Entry entry : root.entries()) {
      boolean isKnown = reader.schema().keys().contains(entry.key());
      if (isKnown && !launch.data().names("settings.ambiguousKeys").contains(entry.key())) {
        return true;
      }
      lead += isKnown ? 1 : -1;
    }
    for (Verdict verdict : Verdict.values()) {
      if (!root.itemsAt("permissions", verdict.key()).isEmpty()) {
        return true;
      }
    }
    return lead >= 0;
  }

  private @Nullable Source unopened(Path file) {
    return opened.contains(workspace.realPath(file)) ? null : workspace.read(file);
  }

  private void lose(Path file, Scope scope, Cause cause) {
    ledger.report(cause);
    ledger.add(SettingsReader.lostItem(file, scope, cause));
  }
}
