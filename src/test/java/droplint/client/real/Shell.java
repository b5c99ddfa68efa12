package droplint.client.real;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Runs the system's tools. */
final class Shell {
  private Shell() {}

  /** Runs a command, and fails with its output unless it succeeds. */
  static void run(String... command) throws IOException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed: " + output);
    }
  }
}
