package droplint.workspace;

import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds installed programs without running them. */
public final class Programs {
  private Programs() {}

  /**
   * The first match on PATH. Relative entries are skipped: they would point into the repository.
   */
  public static @Nullable Path onPath(
      String name, FileSystem files, Map<String, String> environment) {
    boolean windows = files.getSeparator().equals("\\");
    String path = environment.getOrDefault("PATH", environment.getOrDefault("Path", ""));
    for (String entry : path.split(windows ? ";" : ":", -1)) {
      for (String suffix : windows ? List.of(".exe", ".cmd") : List.of("")) {
        try {
          Path program = files.getPath(entry, name + suffix);
          if (program.isAbsolute() && Files.isExecutable(program) && Files.isRegularFile(program)) {
            return program;
          }
        } catch (InvalidPathException e) {
          break;
        }
      }
    }
    return null;
  }
}
