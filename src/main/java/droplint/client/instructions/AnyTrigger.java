package droplint.client.instructions;

import droplint.client.Trigger;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Several ways to one file, such as two folders whose CLAUDE.md import it. */
record AnyTrigger(List<Trigger> triggers) implements Trigger {
  @Override
  public String describe() {
    Set<String> phrases = new LinkedHashSet<>();
    for (Trigger trigger : triggers) {
      phrases.add(trigger.describe());
    }
    return String.join(" or ", phrases);
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    for (Trigger trigger : triggers) {
      if (trigger.firesOn(file, access)) {
        return true;
      }
    }
    return false;
  }
}
