package droplint.client;

import java.nio.file.Path;
import java.util.List;

/**
 * A trigger that gives way when the same file fires one of its rivals.
 *
 * @param rival what those bring, in words
 */
public record UnlessTrigger(Trigger own, List<Trigger> rivals, String rival) implements Trigger {
  /** The trigger itself, if it has no rivals. */
  public static Trigger of(Trigger own, List<Trigger> rivals, String rival) {
    return rivals.isEmpty() ? own : new UnlessTrigger(own, rivals, rival);
  }

  @Override
  public String describe() {
    return own.describe() + ", unless that brings " + rival;
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    for (Trigger other : rivals) {
      if (other.firesOn(file, access)) {
        return false;
      }
    }
    return own.firesOn(file, access);
  }
}
