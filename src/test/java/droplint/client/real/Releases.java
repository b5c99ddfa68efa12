package droplint.client.real;

import droplint.testing.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Published Claude Code releases, installed from npm into a cache in the temporary folder. */
public final class Releases {
  /** The system property that the {@code client} profile sets. */
  public static final String PROFILE = "droplint.client";

  private static final String PACKAGE =
      "@anthropic-ai/claude-code-linux-"
          + (System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64");
  private static final Path CACHE =
      Path.of(System.getProperty("java.io.tmpdir"), "claude-code-releases");

  private Releases() {}

  /** The release under test: {@code -Dclaude.version}, else the reference release. */
  public static String chosen() {
    return System.getProperty("claude.version", Case.REFERENCE_RELEASE);
  }

  /** Installs a release unless it is cached. This needs the network, so call it outside a jail. */
  public static synchronized void install(String version) throws IOException {
    if (Files.exists(program(version))) {
      return;
    }
    Path prefix = Files.createDirectories(CACHE.resolve(version));
    Shell.run(
        "npm",
        "install",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--prefix",
        prefix.toString(),
        PACKAGE + "@" + version);
  }

  /** Where an installed release is. */
  public static Path program(String version) {
    return CACHE.resolve(version).resolve("node_modules").resolve(PACKAGE).resolve("claude");
  }
}
