package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.client.Launch;
import droplint.client.mcp.Snapshots;
import droplint.workspace.AtomicFiles;
import droplint.workspace.Failures;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** Where one server's snapshot is kept: always directly inside the repository's snapshot folder. */
public final class SnapshotFile {
  private final Launch launch;
  private final Path path;

  private SnapshotFile(Launch launch, Path path) {
    this.launch = launch;
    this.path = path;
  }

  public static SnapshotFile of(Launch launch, String server) throws SnapshotFailure {
    Path folder = Snapshots.folder(launch);
    if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
        && !Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      throw new SnapshotFailure(
          "`" + PathText.name(folder) + "` is a link or a file, and snapshots go only in a folder");
    }
    Path path = Snapshots.fileOf(launch, server);
    if (path == null) {
      throw new SnapshotFailure("no file can be named after server `" + server + "` here");
    }
    return new SnapshotFile(launch, path);
  }

  public Path path() {
    return path;
  }

  /** How a fresh snapshot differs from the saved one, as phrases; none if that is current. */
  public List<String> changesTo(Snapshot fresh) {
    Source source = launch.workspace().read(path);
    Snapshot saved = source == null ? null : Snapshot.in(launch.documents().json(source).root());
    if (saved == null) {
      return List.of(source == null ? "there was no snapshot" : "the file was no snapshot");
    }
    return fresh.changesSince(saved);
  }

  public void save(Snapshot snapshot) throws SnapshotFailure {
    byte[] bytes = snapshot.toJson().getBytes(UTF_8);
    if (bytes.length > Workspace.MAX_FILE_BYTES) {
      throw new SnapshotFailure("its snapshot would be too large for droplint to read");
    }
    try {
      Files.createDirectories(PathText.folderOf(path));
      AtomicFiles.write(path, bytes);
    } catch (IOException e) {
      throw new SnapshotFailure("its snapshot cannot be written: " + Failures.describe(e), e);
    }
  }
}
