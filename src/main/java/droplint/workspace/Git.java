package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Starts git in such a way that a repository's configuration cannot run a program. */
public final class Git {
  private static final List<String> SAFE_OPTIONS =
      List.of(
          "-c",
          "core.fsmonitor=",
          "-c",
          "protocol.allow=never",
          "--no-optional-locks",
          "--no-pager");

  private final Path executable;
  private final Path root;
  private final Map<String, String> environment;

  private Git(Path executable, Path root, Map<String, String> environment) {
    this.executable = executable;
    this.root = root;
    this.environment = environment;
  }

  /**
   * Git for the repository at {@code root}, or null if it is not installed.
   *
   * @param workingFolder where droplint was started: git's variables describe the repository there
   */
  public static @Nullable Git find(Path root, Path workingFolder, Map<String, String> environment) {
    Path executable = Programs.onPath("git", root.getFileSystem(), environment);
    if (executable == null) {
      return null;
    }
    boolean isHookedRepository = root.equals(Repository.enclosingRoot(workingFolder));
    Map<String, String> passed = new HashMap<>();
    for (var variable : environment.entrySet()) {
      String name = variable.getKey();
      if (!name.startsWith("GIT_") || name.startsWith("GIT_CONFIG_")) {
        passed.put(name, variable.getValue());
      } else if (isHookedRepository && name.equals("GIT_INDEX_FILE")) {
        // A commit hook gets the index that is being committed, relative to the top folder.
        passed.put(name, variable.getValue());
      }
    }
    passed.put("GIT_NO_LAZY_FETCH", "1");
    return new Git(executable, root, passed);
  }

  /** Starts a git command in the repository's root. */
  Process start(List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(executable.toString());
    command.addAll(SAFE_OPTIONS);
    command.addAll(arguments);
    var builder =
        new ProcessBuilder(command)
            .directory(root.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(environment);
    return builder.start();
  }

  /** The same, or null if git cannot be started. */
  @Nullable Process tryStart(List<String> arguments) {
    try {
      return start(arguments);
    } catch (IOException e) {
      return null;
    }
  }

  /** A command's output, or null if it fails. */
  @Nullable String output(List<String> arguments) {
    Process process = tryStart(arguments);
    return process == null ? null : outputOf(process);
  }

  static @Nullable String outputOf(Process process) {
    try (InputStream out = process.getInputStream()) {
      byte[] bytes = out.readAllBytes();
      return process.waitFor() == 0 ? new String(bytes, UTF_8) : null;
    } catch (IOException e) {
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }
}
