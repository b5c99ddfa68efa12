package droplint.client.references;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.settings.Settings;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Follows the {@code @path} imports of one session's instruction files. */
public final class Imports {
  /** What the instruction loader knows about import targets. */
  public interface Targets {
    /** Whether {@code claudeMdExcludes} drops the file. */
    boolean isExcluded(Path file);

    /** Whether the file has an instruction file's name and place, and so reports its own faults. */
    boolean isInstructionFile(Path file);
  }

  /**
   * A file that an import brings in.
   *
   * @param reference the {@code @path} in the importing file
   */
  public record Imported(Source source, Path realPath, Span reference) {}

  public Imports(Launch launch, Settings settings, Targets targets) {}

  /**
   * The files that an instruction file brings in, depth first.
   *
   * @param visited the real paths loaded so far, which are skipped; the new ones are added
   * @param scopedRule whether the file is a rule with {@code paths}
   */
  public List<Imported> expand(Source file, Scope scope, Set<Path> visited, boolean scopedRule) {
    return List.of();
  }

  /**
   * Reports the imports that failed, once every file is expanded.
   *
   * @return the real paths of the files that got a warning or an error for not arriving
   */
  public Set<Path> report(Ledger ledger) {
    return Set.of();
  }
}
