package droplint.client.references;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Scope;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds an import that works here and would wait for approval in a session started further down. A
 * folder with instructions of its own is taken as one that people start in.
 */
final class SubfolderStart {
  private record Importer(Path owner, Imports.Imported imported) {}

  private final Launch launch;
  private final ImportGate gate;
  private final Set<Path> subfolders = new LinkedHashSet<>();
  private final List<Importer> importers = new ArrayList<>();

  SubfolderStart(Launch launch, ImportGate gate) {
    this.launch = launch;
    this.gate = gate;
  }

  void add(Path instructionFile, Scope scope, List<Imports.Imported> imports) {
    Path owner = Lookup.ownerOf(instructionFile);
    if (scope == Scope.USER || !owner.startsWith(launch.folder())) {
      return;
    }
    if (!owner.equals(launch.folder())) {
      subfolders.add(owner);
    }
    for (Imports.Imported imported : imports) {
      importers.add(new Importer(owner, imported));
    }
  }

  /** The first such import that none of the other causes is about, or null. */
  @Nullable Cause firstLoss(List<ReferenceCause> others) {
    Set<Path> reported = new HashSet<>();
    for (ReferenceCause other : others) {
      reported.add(other.target());
    }
    for (Importer importer : importers) {
      Imports.Imported imported = importer.imported();
      for (Path folder : subfolders) {
        if (folder.startsWith(importer.owner())
            && !imported.realPath().startsWith(folder)
            && !reported.contains(imported.source().path())) {
          return gate.needsApproval(Scope.PROJECT)
              ? new ImportCause.NeedsApproval(
                  imported.reference(),
                  imported.realPath(),
                  folder,
                  ImportCause.NeedsApproval.Outlook.SUPPOSED)
              : null;
        }
      }
    }
    return null;
  }
}
