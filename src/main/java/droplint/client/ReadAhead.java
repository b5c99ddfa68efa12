package droplint.client;

import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and parses a long list of files from its end, on a second core, while the caller works from
 * its start. It always finishes the list, so what has been read never depends on timing.
 */
public final class ReadAhead implements Runnable, AutoCloseable {
  private static final int WORTH_A_THREAD = 50;

  private final Launch launch;
  private final List<Path> files;
  private @Nullable Thread thread;

  private ReadAhead(Launch launch, List<Path> files) {
    this.launch = launch;
    this.files = files;
  }

  public static ReadAhead start(Launch launch, List<Path> files) {
    var ahead = new ReadAhead(launch, files);
    if (files.size() >= WORTH_A_THREAD) {
      ahead.thread = new Thread(ahead, "read ahead");
      ahead.thread.start();
    }
    return ahead;
  }

  @Override
  public void run() {
    Workspace workspace = launch.workspace();
    try {
      for (int i = files.size() - 1; i >= 0; i--) {
        Path file = files.get(i);
        // Large files share a budget, which must be spent in the caller's order.
        Source source =
            workspace.size(file) > Workspace.LARGE_FILE_BYTES ? null : workspace.read(file);
        if (source != null) {
          launch.documents().frontmatter(source);
        }
      }
    } catch (RuntimeException | VirtualMachineError e) {
      // The caller comes to the same file, and reports the failure.
    }
  }

  @Override
  public void close() {
    try {
      if (thread != null) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
