package droplint.client.listing;

import droplint.client.Trigger;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.List;

/**
 * Brings in the skills of a package below the start folder.
 *
 * @param namesakes the triggers of other skills, which only some of its files fire
 * @param withNamesake whether it fires for just those files, or else for just the others
 */
public record PackageTrigger(Path start, Path folder, List<Trigger> namesakes, boolean withNamesake)
    implements Trigger {
  public PackageTrigger(Path start, Path folder) {
    this(start, folder, List.of(), false);
  }

  @Override
  public String describe() {
    String touch = "touching a file under " + PathText.relative(start, folder) + "/";
    return namesakes.isEmpty()
        ? touch
        : touch + (withNamesake ? ", if" : ", unless") + " that brings another skill of this name";
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    boolean bringsNamesake = false;
    for (Trigger namesake : namesakes) {
      bringsNamesake |= namesake.firesOn(file, access);
    }
    return file.startsWith(folder) && bringsNamesake == withNamesake;
  }

  /** The name under which a skill is listed if its own is taken. */
  public String prefixed(String name) {
    return PathText.relative(start, folder) + ":" + name;
  }

  /** What the client adds to a skill's description; it differs beside a namesake in no package. */
  public String remark(String name, boolean besideUnscoped) {
    String place = PathText.relative(start, folder) + "/";
    return besideUnscoped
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
