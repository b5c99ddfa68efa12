package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Sandbox;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs test code in a second JVM that has only a loopback network and a throw-away {@code /etc}.
 * The stub API has to share the client's network, so the whole test goes in. Two such JVMs work at
 * a time, and stay until the tests end.
 */
public final class Jail {
  /** Where the client looks for managed files. */
  public static final Path MANAGED = Path.of("/etc/claude-code");

  private static final int ATTEMPTS = Integer.getInteger("attempts", 3);

  private static final String SET_UP =
      """
      set -e
      ip link set lo up
      mount -t tmpfs tmpfs "$0"
      mkdir "$0/upper" "$0/work"
      mount -t overlay overlay -o "lowerdir=/etc,upperdir=$0/upper,workdir=$0/work" /etc
      mkdir -p /etc/claude-code
      exec "$@"
      """;

  private static final ExecutorService WARDERS =
      Executors.newFixedThreadPool(
          Integer.getInteger("clients", 2),
          work -> {
            var thread = new Thread(work);
            thread.setDaemon(true);
            return thread;
          });
  private static final ThreadLocal<Jail> OWN = new ThreadLocal<>();

  private final ObjectOutputStream tasks;
  private final ObjectInputStream failures;

  /** Code to run inside. What it captures must be serializable: pass names and text. */
  @FunctionalInterface
  public interface Task extends Serializable {
    void run() throws Exception;
  }

  private Jail() throws IOException {
    Path layer = Files.createTempDirectory("droplint-etc");
    layer.toFile().deleteOnExit();
    List<String> command = new ArrayList<>(List.of("unshare", "--net", "--mount"));
    if (!System.getProperty("user.name").equals("root")) {
      command.add("--map-root-user");
    }
    command.addAll(List.of("sh", "-c", SET_UP, layer.toString()));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
    command.add("-Dsun.net.httpserver.nodelay=true");
    command.add("-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Jail.class.getName()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    failures = new ObjectInputStream(process.getInputStream());
    tasks = new ObjectOutputStream(process.getOutputStream());
  }

  /** Installs a release, runs a task inside, and throws what the task throws. */
  public static void run(String release, Task task) throws Throwable {
    await(submit(release, task));
  }

  /** Tests that run two at a time: all are queued when the first is asked for. */
  public static DynamicTest test(String name, String release, Task task) {
    CompletableFuture<Throwable> failure = submit(release, task);
    return DynamicTest.dynamicTest(name, () -> await(failure));
  }

  /** Shows a sandbox's managed folder to the client until the result is closed. */
  public static AutoCloseable manage(Sandbox sandbox) throws IOException {
    assertThat(NetworkInterface.networkInterfaces())
        .as("the real client is only started inside a jail")
        .allMatch(network -> network.getName().equals("lo"));
    Shell.run("mount", "--bind", sandbox.root().resolve("managed").toString(), MANAGED.toString());
    return () -> Shell.run("umount", "--lazy", MANAGED.toString());
  }

  /** The inside: runs tasks until its input ends, and answers each with its failure or null. */
  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    var failures = new ObjectOutputStream(new BufferedOutputStream(System.out));
    failures.flush();
    System.setOut(System.err);
    try (var tasks = new ObjectInputStream(System.in)) {
      while (true) {
        send(failureOf((Task) tasks.readObject()), failures);
      }
    } catch (EOFException e) {
      System.exit(0);
    }
  }

  private static CompletableFuture<Throwable> submit(String release, Task task) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            Releases.install(release);
            if (OWN.get() == null) {
              OWN.set(new Jail());
            }
            return OWN.get().attempt(task);
          } catch (IOException | ClassNotFoundException e) {
            OWN.remove();
            return new IOException("these tests need Linux, npm, unshare, ip and mount", e);
          }
        },
        WARDERS);
  }

  /**
   * On a busy machine the client does not always do the same, so a failure is logged and retried.
   */
  private Throwable attempt(Task task) throws IOException, ClassNotFoundException {
    for (int attempt = 1; ; attempt++) {
      send(task, tasks);
      Throwable failure = (Throwable) failures.readObject();
      if (failure == null || attempt == ATTEMPTS) {
        return failure;
      }
      System.err.println("run again: " + failure.getMessage());
    }
  }

  private static void await(CompletableFuture<Throwable> result) throws Throwable {
    Throwable failure = result.join();
    if (failure != null) {
      throw failure;
    }
  }

  private static Throwable failureOf(Task task) {
    try {
      task.run();
      return null;
    } catch (Exception | AssertionError | StackOverflowError e) {
      // The original may hold values that cannot be serialized.
      var portable =
          new AssertionError(e instanceof AssertionError ? e.getMessage() : e.toString());
      portable.setStackTrace(e.getStackTrace());
      return portable;
    }
  }

  private static void send(Object value, ObjectOutputStream to) throws IOException {
    to.reset();
    to.writeObject(value);
    to.flush();
  }
}
