package droplint.client.skills;

import droplint.client.Trigger;
import java.nio.file.Path;
import java.util.List;

/**
 * Brings in a skill with {@code paths}, unless the file brings a later one of that name as well.
 */
record UnlessReplaced(Trigger own, List<Trigger> later) implements Trigger {
  @Override
  public String describe() {
    return own.describe() + ", unless that brings another skill of this name";
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    for (Trigger other : later) {
      if (other.firesOn(file, access)) {
        return false;
      }
    }
    return own.firesOn(file, access);
  }
}
