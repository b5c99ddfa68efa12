package droplint.cli;

import droplint.client.ClientData;
import droplint.client.InstalledClient;
import droplint.client.Launch;
import droplint.client.Release;
import droplint.engine.Configuration;
import droplint.engine.ConfigurationReader;
import droplint.rules.Wording;
import droplint.workspace.Machine;
import droplint.workspace.PathText;
import droplint.workspace.Programs;
import droplint.workspace.RealDisk;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the options that every command takes come to, for one start folder.
 *
 * @param releaseSource how the release was chosen, as a phrase for the summary
 */
record Setup(Launch launch, Configuration configuration, String releaseSource) {
  /** Sets up a start in a folder whose links are resolved. */
  static Setup open(Arguments arguments, Console console, Path folder) {
    return open(
        arguments,
        console,
        folder,
        Repository.around(
            folder, console.folder(), console.environment(), Repository.View.WORK_TREE));
  }

  static Setup open(Arguments arguments, Console console, Path folder, Repository repository) {
    repository.startListing();
    Path home = home(console);
    Path managed =
        Objects.requireNonNullElseGet(
            arguments.path("managed-dir"), () -> defaultManagedFolder(folder));
    // droplint's own files and the installed client are read from the disk as it is.
    var plain =
        new Workspace(
            new RealDisk(), new Machine(home, managed, console.environment(), false), repository);
    Configuration configuration = configuration(arguments, plain);
    if (!arguments.has("config")) {
      mentionUnreadConfiguration(plain, folder, console);
    }
    Release release = flaggedRelease(arguments);
    String source = "from --claude-version";
    if (release == null) {
      release = configuration.release();
      source = "from the configuration";
    }
    if (release == null) {
      Path installed = Programs.onPath("claude", folder.getFileSystem(), console.environment());
      release = installed == null ? null : InstalledClient.releaseAt(plain, installed);
      source = "installed here";
    }
    if (release == null) {
      release = ClientData.newestRelease();
      source = "the newest known";
    }
    var machine = new Machine(home, managed, console.environment(), arguments.has("project-only"));
    return new Setup(
        Launch.of(Workspace.of(repository, machine), folder, release, configuration.model()),
        configuration,
        source);
  }

  Wording wording() {
    return Wording.of(launch);
  }

  private static @Nullable Release flaggedRelease(Arguments arguments) {
    String written = arguments.value("claude-version");
    Release release = written == null ? null : Release.parse(written);
    if (written != null && release == null) {
      throw new UsageException(
          "`--claude-version` takes a release such as "
              + ClientData.newestRelease()
              + "; not "
              + Wording.quote(written));
    }
    return release;
  }

  private static Configuration configuration(Arguments arguments, Workspace workspace) {
    Path named = arguments.path("config");
    Path file =
        named != null ? named : workspace.repository().root().resolve(Configuration.FILE_NAME);
    return named == null && !workspace.exists(file)
        ? Configuration.NONE
        : ConfigurationReader.read(OwnFiles.read(workspace, file));
  }

  private static void mentionUnreadConfiguration(
      Workspace workspace, Path folder, Console console) {
    Path root = workspace.repository().root();
    for (Path file :
        List.of(root.resolve(".droplint.yml"), folder.resolve(Configuration.FILE_NAME))) {
      if (!file.equals(root.resolve(Configuration.FILE_NAME)) && workspace.exists(file)) {
        console.complain(
            "`"
                + PathText.relative(root, file)
                + "` is not read; name it with `--config`, or make it `"
                + Configuration.FILE_NAME
                + "` in the repository's root");
      }
    }
  }

  private static Path home(Console console) {
    boolean windows = console.folder().getFileSystem().getSeparator().equals("\\");
    String written = console.environment().getOrDefault(windows ? "USERPROFILE" : "HOME", "");
    Path home =
        console
            .folder()
            .resolve(written.isEmpty() ? System.getProperty("user.home") : written)
            .normalize();
    try {
      // Start folders are resolved too, and the two are compared.
      return home.toRealPath();
    } catch (IOException e) {
      return home;
    }
  }

  private static Path defaultManagedFolder(Path folder) {
    boolean windows = folder.getFileSystem().getSeparator().equals("\\");
    String system =
        windows ? "Windows" : System.getProperty("os.name").startsWith("Mac") ? "Mac" : "Linux";
    return folder.resolve(
        new ClientData(ClientData.newestRelease()).text("places.managedOn" + system));
  }
}
