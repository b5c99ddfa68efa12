package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** What a server sends, in order, up to a limit in bytes. Any thread may fill it. */
final class Inbox {
  private static final int LOG_LENGTH = 1 << 16;

  private final int maxBytes;
  private final AtomicLong received = new AtomicLong();
  private final BlockingQueue<Object> arrivals = new LinkedBlockingQueue<>();
  private final StringBuilder log = new StringBuilder();
  private boolean logIsCut;

  Inbox(int maxBytes) {
    this.maxBytes = maxBytes;
  }

  /** Decodes a stream of the server's. Past the limit, reading fails and so does the inbox. */
  BufferedReader reader(InputStream stream) {
    var counted =
        new ProxyInputStream(stream) {
          @Override
          protected void afterRead(int count) throws IOException {
            if (received.addAndGet(Math.max(count, 0)) > maxBytes) {
              fail("it sent more than droplint's limit of " + (maxBytes >> 20) + " MiB");
              throw new IOException("past the limit");
            }
          }
        };
    return new BufferedReader(new InputStreamReader(counted, UTF_8));
  }

  void add(Node message) {
    arrivals.add(message);
  }

  /** Ends the conversation once the messages before this are taken. */
  void fail(String reason) {
    arrivals.add(new SnapshotFailure(reason));
  }

  /** The same, for a server that has gone away. */
  void hangUp(String reason) {
    arrivals.add(new SnapshotFailure.HangUp(reason));
  }

  /** The next message, or null if none comes by that value of {@link System#nanoTime}. */
  @Nullable Node next(long deadline) throws SnapshotFailure {
    try {
      long left = deadline - System.nanoTime();
      Object arrival = left <= 0 ? null : arrivals.poll(left, TimeUnit.NANOSECONDS);
      if (arrival instanceof SnapshotFailure failure) {
        throw failure;
      }
      return (Node) arrival;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SnapshotFailure("droplint was interrupted", e);
    }
  }

  /** Keeps the end of what the server prints besides its messages, to explain a failure. */
  synchronized void log(String text) {
    log.append(text);
    if (log.length() > 2 * LOG_LENGTH) {
      log.delete(0, log.length() - LOG_LENGTH);
      logIsCut = true;
    }
  }

  /** The log in whole lines, since the rest of a cut line could be the rest of a secret. */
  synchronized String logged() {
    int firstEnd = log.indexOf("\n");
    return !logIsCut ? log.toString() : firstEnd < 0 ? "" : log.substring(firstEnd + 1);
  }
}
