package droplint.cli;

/**
 * The job cannot be done as asked. The message is one line for the user, and the exit code is 2.
 */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }

  public UsageException(String message, Throwable cause) {
    super(message, cause);
  }
}
