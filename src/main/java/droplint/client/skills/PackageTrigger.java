package droplint.client.skills;

import droplint.client.Trigger;
import droplint.workspace.PathText;
import java.nio.file.Path;

/** Brings in the skills of a package below the start folder. */
record PackageTrigger(Path start, Path folder) implements Trigger {
  @Override
  public String describe() {
    return "touching a file under " + PathText.relative(start, folder) + "/";
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    return file.startsWith(folder);
  }
}
