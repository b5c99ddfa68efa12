package droplint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.workspace.AtomicFiles;
import droplint.workspace.Failures;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Unchecked;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes the files that are droplint's own: configuration, baselines and reports. */
final class OwnFiles {
  private OwnFiles() {}

  static Source read(Workspace workspace, Path file) {
    Source source = workspace.read(file);
    if (source != null) {
      return source;
    }
    String reason = workspace.isFolder(file) ? "it is a folder" : "there is no such file";
    for (Unchecked failure : workspace.unchecked()) {
      reason = failure.path().equals(file) ? failure.reason() : reason;
    }
    throw new UsageException("cannot read `" + file + "`: " + reason);
  }

  /** A link in the repository is replaced, since whoever committed it chose where it leads. */
  static void write(Path file, String text, Path root) {
    try {
      boolean isUsersLink =
          Files.isSymbolicLink(file)
              && !file.startsWith(root)
              && !PathText.folderOf(file).toRealPath().startsWith(root);
      if (isUsersLink || (Files.exists(file) && !Files.isRegularFile(file))) {
        // A pipe, a device or a link such as /dev/stdout must not be replaced.

        Files.writeString(file, text);
      } else {
        Files.createDirectories(PathText.folderOf(file));
        AtomicFiles.write(file, text.getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UsageException("cannot write `" + file + "`: " + Failures.describe(e), e);
    }
  }
}
