package droplint.live.snapshot;

import java.time.Duration;

/**
 * What one server may take.
 *
 * @param probe how long to wait for {@code server/discover} before trying the older handshake
 */
public record Limits(Duration time, Duration probe, int pages, int bytes) {
  public static final int DEFAULT_SECONDS = 60;
  private static final Duration PROBE = Duration.ofSeconds(3);
  private static final int PAGES = 1000;
  private static final int BYTES = 8 << 20;

  public static Limits within(Duration time) {
    Duration half = time.dividedBy(2);
    return new Limits(time, half.compareTo(PROBE) < 0 ? half : PROBE, PAGES, BYTES);
  }
}
