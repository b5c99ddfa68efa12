package droplint.live.verify;

/** Which of the configured programs the user has asked to be run. */
public record Allowance(boolean hooks, boolean mcpServers) {
  static final Allowance NOTHING = new Allowance(false, false);
}
