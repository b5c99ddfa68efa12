package droplint.syntax;

/** Stops the reading of a YAML text at something that SnakeYAML itself lets pass. */
final class YamlRejection extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int index;
  private final boolean pastLimit;

  private YamlRejection(int index, String problem, boolean pastLimit) {
    super(problem, null, false, false);
    this.index = index;
    this.pastLimit = pastLimit;
  }

  static YamlRejection invalid(int index, String problem) {
    return new YamlRejection(index, problem, false);
  }

  static YamlRejection pastLimit(int index, String reason) {
    return new YamlRejection(index, reason, true);
  }

  int index() {
    return index;
  }

  boolean isPastLimit() {
    return pastLimit;
  }
}
