package droplint.live.verify;

/** The client was not started, or gave nothing to compare. The message is for the user. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message);
  }
}
