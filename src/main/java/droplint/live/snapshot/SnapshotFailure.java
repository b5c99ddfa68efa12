package droplint.live.snapshot;

/**
 * Why a server gave no snapshot. The message may quote the server, so mask it before showing it.
 */
public class SnapshotFailure extends Exception {
  private static final long serialVersionUID = 1;

  SnapshotFailure(String message) {
    super(message);
  }

  SnapshotFailure(String message, Throwable cause) {
    super(message, cause);
  }

  /** The server went away, or said something that is no message. */
  static final class HangUp extends SnapshotFailure {
    private static final long serialVersionUID = 1;

    HangUp(String message) {
      super(message);
    }
  }
}
