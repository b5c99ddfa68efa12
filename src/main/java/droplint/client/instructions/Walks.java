package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.references.Imports;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The passes that the client makes over instruction files, each of which takes a real file once.
 * One reads the CLAUDE files and rules at start, and another those on the way to a touched file.
 * The AGENTS.md files have two passes of their own.
 */
final class Walks {
  private final Launch launch;
  private final Imports unreported;
  private final Set<Path> claudeAtStart = new HashSet<>();
  private final Set<Path> agentsAtStart = new HashSet<>();
  private final Map<Path, Set<Path>> claudeByFolder = new HashMap<>();
  private final Map<Path, Set<Path>> agentsByFolder = new HashMap<>();
  private final List<Source> managedRules = new ArrayList<>();
  private final List<Source> userRules = new ArrayList<>();
  private @Nullable Set<Path> takenByOuterRules;

  /** Takes a reader of imports whose failures nobody reports. */
  Walks(Launch launch, Imports unreported) {
    this.launch = launch;
    this.unreported = unreported;
  }

  /** Each pass over nested CLAUDE files first reads these again, looking for {@code paths}. */
  void addOuterRule(Scope scope, Source rule) {
    (scope == Scope.USER ? userRules : managedRules).add(rule);
  }

  /**
   * The real paths that a file's pass has taken so far. Folders must come before their children.
   */
  Set<Path> visitedBefore(InstructionFile file) {
    boolean isAgents = file.role() == Role.AGENTS;
    if (!file.nested()) {
      return isAgents ? agentsAtStart : claudeAtStart;
    }
    Map<Path, Set<Path>> byFolder = isAgents ? agentsByFolder : claudeByFolder;
    Set<Path> visited = byFolder.get(file.folder());
    if (visited == null) {
      Set<Path> above = null;
      for (Path up = file.folder(); above == null && up != null; up = up.getParent()) {
        above = byFolder.get(up);
      }
      visited = new HashSet<>(above != null ? above : isAgents ? Set.of() : takenByOuterRules());
      byFolder.put(file.folder(), visited);
    }
    return visited;
  }

  /** What an AGENTS.md imports although it is itself dropped as a copy. */
  List<Imports.Imported> importsOfCopy(InstructionFile file, Source source) {
    return unreported.expand(source, file.scope(), visitedBefore(file), false, false);
  }

  /** A nested AGENTS.md is shadowed only after its pass has taken it and its imports. */
  void passOver(InstructionFile file, Source source, Path real) {
    if (visitedBefore(file).add(real)) {
      importsOfCopy(file, source);
    }
  }

  private Set<Path> takenByOuterRules() {
    if (takenByOuterRules == null) {
      takenByOuterRules = new HashSet<>();
      take(managedRules, Scope.MANAGED, takenByOuterRules);
      take(userRules, Scope.USER, takenByOuterRules);
    }
    return takenByOuterRules;
  }

  private void take(List<Source> rules, Scope scope, Set<Path> visited) {
    for (Source rule : rules) {
      Path real = launch.workspace().realPath(rule.path());
      if (real != null && visited.add(real)) {
        unreported.expand(rule, scope, visited, false, scope != Scope.USER);
      }
    }
  }
}
