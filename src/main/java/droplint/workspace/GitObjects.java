package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads blobs through two long-running {@code git cat-file} processes. No filter runs on them. */
final class GitObjects implements AutoCloseable {
  private final Git git;
  private final Map<String, Process> processes = new HashMap<>();

  GitObjects(Git git) {
    this.git = git;
  }

  synchronized long size(String object) throws IOException {
    return ask(process("--batch-check"), object);
  }

  synchronized byte[] bytes(String object) throws IOException {
    Process process = process("--batch");
    byte[] bytes = process.getInputStream().readNBytes(Math.toIntExact(ask(process, object)));
    process.getInputStream().skipNBytes(1);
    return bytes;
  }

  @Override
  public synchronized void close() {
    for (Process process : processes.values()) {
      process.destroy();
    }
    processes.clear();
  }

  private Process process(String mode) throws IOException {
    Process process = processes.get(mode);
    if (process == null) {
      process = git.start(List.of("cat-file", mode + "=%(objectsize)"));
      processes.put(mode, process);
    }
    return process;
  }

  private static long ask(Process process, String object) throws IOException {
    process.getOutputStream().write((object + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    var line = new StringBuilder();
    for (int c = process.getInputStream().read();
        c >= 0 && c != '\n';
        c = process.getInputStream().read()) {
      line.append((char) c);
    }
    try {
      return Long.parseLong(line.toString());
    } catch (NumberFormatException e) {
      throw new IOException("git does not have its staged content", e);
    }
  }
}
