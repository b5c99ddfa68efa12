package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.workspace.Programs;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs a server as a child process, with one message a line on its standard streams. */
final class StdioTransport implements Transport {
  private static final String END_OF_INPUT = "";
  private static final long EXIT_WAIT_MILLIS = 500;

  private final Process process;
  private final ProcessTree tree;
  private final Inbox inbox;
  // A server that does not read must not block the thread that keeps the time.
  private final BlockingQueue<String> outbox = new LinkedBlockingQueue<>();

  private StdioTransport(Process process, Inbox inbox) {
    this.process = process;
    this.tree = new ProcessTree(process);
    this.inbox = inbox;
  }

  static StdioTransport start(Endpoint.Program program, Inbox inbox) throws SnapshotFailure {
    List<String> command = new ArrayList<>(program.command());
    StdioTransport transport;
    try {
      command.set(0, locate(program).toString());
      var builder = new ProcessBuilder(command).directory(program.folder().toFile());
      builder.environment().clear();
      builder.environment().putAll(program.environment());
      transport = new StdioTransport(builder.start(), inbox);
    } catch (IOException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new SnapshotFailure("its command cannot be run (" + cause.getMessage() + ")", e);
    } catch (IllegalArgumentException e) {
      throw new SnapshotFailure("its command or `env` holds a character that is not allowed", e);
    }
    Transport.inBackground(transport::writeMessages);
    Thread logger = Transport.inBackground(transport::readLog);
    Transport.inBackground(() -> transport.readMessages(logger));
    return transport;
  }

  @Override
  public void send(Map<String, @Nullable Object> message, @Nullable String version) {
    outbox.add(JsonWriter.compact(message) + "\n");
  }

  @Override
  public void close() {
    tree.end(() -> outbox.add(END_OF_INPUT));
  }

  /** Java would search its own PATH and folder, not the server's. */
  private static Path locate(Endpoint.Program program) throws SnapshotFailure {
    String name = program.command().get(0);
    FileSystem files = program.folder().getFileSystem();
    if (name.contains("/") || name.contains(files.getSeparator())) {
      return program.folder().resolve(name);
    }
    Path found =
        Programs.onPath(name.replaceFirst("\\.(exe|cmd)$", ""), files, program.environment());
    if (found == null) {
      throw new SnapshotFailure("its command is not on PATH");
    }
    return found;
  }

  private void writeMessages() {
    try (Writer input = new OutputStreamWriter(process.getOutputStream(), UTF_8)) {
      for (String line = outbox.take(); !line.equals(END_OF_INPUT); line = outbox.take()) {
        input.write(line);
        input.flush();
      }
    } catch (IOException | InterruptedException gone) {
      // The reader tells how the server ended.
    }
  }

  private void readMessages(Thread logger) {
    try (BufferedReader output = inbox.reader(process.getInputStream())) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        Node message = line.contains("{") ? Json.parse(line) : null;
        if (message instanceof Node.Mapping) {
          inbox.add(message);
        } else {
          inbox.log(line + "\n");
        }
      }
      logger.join(EXIT_WAIT_MILLIS);
      inbox.hangUp(
          process.waitFor(EXIT_WAIT_MILLIS, TimeUnit.MILLISECONDS)
              ? "it exited with code " + process.exitValue() + " before it had answered"
              : "it closed its output before it had answered");
    } catch (IOException | InterruptedException e) {
      inbox.fail("reading its output failed");
    }
  }

  private void readLog() {
    try (Reader errors = new InputStreamReader(process.getErrorStream(), UTF_8)) {
      char[] chunk = new char[4096];
      for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
        inbox.log(new String(chunk, 0, count));
      }
    } catch (IOException gone) {
      // The log only explains a failure that is reported anyway.
    }
  }
}
