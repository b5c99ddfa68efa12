package droplint.client.listing;

import droplint.client.Trigger;
import droplint.workspace.PathText;
import java.nio.file.Path;

/** Brings in the skills of a package below the start folder. */
public record PackageTrigger(Path start, Path folder) implements Trigger {
  @Override
  public String describe() {
    return "touching a file under " + PathText.relative(start, folder) + "/";
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    return file.startsWith(folder);
  }

  /** What the client adds to a skill's description; it is another text if the name was taken. */
  public String remark(String name, boolean isRenamed) {
    String place = PathText.relative(start, folder) + "/";
    return isRenamed
        ? " (scoped to "
            + place
            + " — use this instead of the unscoped \""
            + name
            + "\" skill when the files being changed are under "
            + place
            + ")"
        : " (from " + place + ".claude/skills — applies when working on files under " + place + ")";
  }
}
