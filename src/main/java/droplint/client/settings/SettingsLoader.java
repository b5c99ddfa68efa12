package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.syntax.Node;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the settings files of a start and keeps those that the client accepts. */
public final class SettingsLoader {
  private SettingsLoader() {}

  public static Settings load(Launch launch, Ledger ledger) {
    List<SettingsFile> files = new ArrayList<>();
    add(launch, Scope.USER, launch.userFolder().resolve("settings.json"), files);
    add(launch, Scope.PROJECT, launch.folder().resolve(".claude/settings.json"), files);
    add(launch, Scope.LOCAL, launch.folder().resolve(".claude/settings.local.json"), files);
    add(
        launch,
        Scope.MANAGED,
        launch.workspace().managedFolder().resolve("managed-settings.json"),
        files);
    return new Settings(launch, files, true);
  }

  private static void add(Launch launch, Scope scope, Path path, List<SettingsFile> files) {
    Source source = launch.workspace().read(path);
    if (source != null && launch.documents().json(source).root() instanceof Node.Mapping root) {
      Cause fatal = HookSchema.fatalFault(launch.data(), root, HookHost.SETTINGS);
      if (fatal == null) {
        files.add(new SettingsFile(scope, root));
      }
    }
  }
}
