package droplint.live.snapshot;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * A process and all that it starts. An orphan is nobody's descendant, so they are noted while their
 * parents live.
 */
final class ProcessTree {
  private static final Duration WATCH_INTERVAL = Duration.ofMillis(100);
  private static final Duration EXIT_INTERVAL = Duration.ofMillis(10);
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final Process root;
  private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
  private final Thread onInterrupt = new Thread(this::kill);

  ProcessTree(Process root) {
    this.root = root;
    members.add(root.toHandle());
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    Transport.inBackground(this::watch);
  }

  /** Asks the root to leave, then signals whatever stays, and at last kills it. */
  void end(Runnable askToLeave) {
    noteDescendants();
    askToLeave.run();
    awaitExit(Set.of(root.toHandle()));
    noteDescendants();
    members.forEach(ProcessHandle::destroy);
    awaitExit(members);
    kill();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      // The hook is doing the same work.
    }
  }

  private void kill() {
    noteDescendants();
    members.forEach(ProcessHandle::destroyForcibly);
    awaitExit(Set.of(root.toHandle()));
  }

  private void watch() {
    while (root.isAlive()) {
      root.descendants().forEach(members::add);
      LockSupport.parkNanos(WATCH_INTERVAL.toNanos());
    }
  }

  private void noteDescendants() {
    for (ProcessHandle member : List.copyOf(members)) {
      if (member.isAlive()) {
        member.descendants().forEach(members::add);
      }
    }
  }

  private static void awaitExit(Set<ProcessHandle> processes) {
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (processes.stream().anyMatch(ProcessHandle::isAlive)
        && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(EXIT_INTERVAL.toNanos());
    }
  }
}
