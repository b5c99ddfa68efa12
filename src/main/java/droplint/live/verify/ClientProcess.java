package droplint.live.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** One start of a program, with exactly this environment and nothing on its standard input. */
public record ClientProcess(List<String> command, Path folder, Map<String, String> environment) {
  private static final int MAX_OUTPUT_BYTES = 1 << 20;

  /**
   * Runs it to its end, or ends it and its descendants when the time is up.
   *
   * @param log a file for its standard output and error
   * @return what it printed
   */
  public String run(Path log, Duration limit) throws IOException {
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new IOException("it did not finish in " + limit.toSeconds() + " s");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    } finally {
      end(process);
    }
    try (InputStream printed = Files.newInputStream(log)) {
      return new String(printed.readNBytes(MAX_OUTPUT_BYTES), UTF_8);
    }
  }

  private static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
