package droplint.client.instructions;

import droplint.client.Trigger;
import droplint.workspace.PathText;
import java.nio.file.Path;

/** Touching any file below a folder. */
record FolderTrigger(Path folder, Path startFolder, boolean onWrite) implements Trigger {
  @Override
  public String describe() {
    return (onWrite ? "touching" : "reading")
        + " a file under "
        + PathText.relative(startFolder, folder)
        + "/";
  }

  @Override
  public boolean firesOn(Path file, Access access) {
    return (onWrite || access == Access.READ) && file.startsWith(folder) && !file.equals(folder);
  }
}
