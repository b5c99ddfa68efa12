package droplint.client.instructions;

import droplint.client.references.Imports;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** What the walk of imports needs to know of the instruction files. */
final class ImportTargets implements Imports.Targets {
  private final Workspace workspace;
  private final Excludes excludes;
  private final Set<Path> instructionFiles = new HashSet<>();

  ImportTargets(Workspace workspace, Excludes excludes, Collection<InstructionFile> files) {
    this.workspace = workspace;
    this.excludes = excludes;
    for (InstructionFile file : files) {
      instructionFiles.add(
          Objects.requireNonNullElse(workspace.realPath(file.path()), file.path()));
    }
  }

  @Override
  public boolean isExcluded(Path file) {
    return excludes.cover(file);
  }

  @Override
  public boolean isInstructionFile(Path file) {
    return instructionFiles.contains(workspace.realPath(file));
  }
}
