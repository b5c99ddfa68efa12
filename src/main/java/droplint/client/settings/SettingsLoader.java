package droplint.client.settings;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the settings files of a start and keeps those that the client accepts. */
public final class SettingsLoader {
  static final String PROJECT_FILE = ".claude/settings.json";
  static final String LOCAL_FILE = ".claude/settings.local.json";

  private final Launch launch;
  private final Ledger ledger;
  private final SettingsReader reader;
  private final List<SettingsFile> files = new ArrayList<>();
  private final Set<Path> opened = new HashSet<>();

  private SettingsLoader(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.ledger = ledger;
    this.reader = new SettingsReader(launch, ledger);
  }

  public static Settings load(Launch launch, Ledger ledger) {
    return new SettingsLoader(launch, ledger).load();
  }

  private Settings load() {
    open(Scope.USER, launch.userFolder().resolve("settings.json"));
    open(Scope.PROJECT, launch.folder().resolve(PROJECT_FILE));
    open(Scope.LOCAL, launch.folder().resolve(LOCAL_FILE));
    if (launch.repository().isGit()) {
      open(Scope.LOCAL, launch.repository().root().resolve(LOCAL_FILE));
    }
    Path managed = launch.workspace().managedFolder();
    open(Scope.MANAGED, managed.resolve("managed-settings.json"));
    for (Path dropIn : launch.workspace().list(managed.resolve("managed-settings.d"))) {
      String name = PathText.name(dropIn);
      if (name.endsWith(".json") && !name.startsWith(".")) {
        open(Scope.MANAGED, dropIn);
      }
    }
    new UnreadFiles(launch, ledger, reader, opened).report();
    return new Settings(launch, files, true);
  }

  /** A file that is reached twice, as in a start in the home folder, counts once. */
  private void open(Scope scope, Path path) {
    Source source = launch.workspace().read(path);
    if (source != null && opened.add(launch.workspace().realPath(path))) {
      SettingsFile file = reader.read(scope, source);
      if (file != null) {
        files.add(file);
      }
    }
  }
}
