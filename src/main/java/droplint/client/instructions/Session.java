package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.PathScope;
import droplint.client.Trigger;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.references.Imports;
import droplint.client.settings.Settings;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks the instruction files as the client does, and keeps what loads and what does not. */
final class Session {
  private final Launch launch;
  private final Workspace workspace;
  private final Switches switches;
  private final Excludes excludes;
  private final Imports imports;
  private final Settings settings;
  private final Walks walks;
  private final Deliveries deliveries = new Deliveries();

  /** By real path, with the files of which nothing is left. */
  private final Map<Path, Loaded> read = new LinkedHashMap<>();

  private final Map<Path, List<Loaded>> claudeFilesByFolder = new HashMap<>();
  private final List<Skipped> skipped = new ArrayList<>();

  Session(
      Launch launch,
      Settings settings,
      Switches switches,
      Excludes excludes,
      Imports imports,
      Walks walks) {
    this.settings = settings;
    this.walks = walks;
    this.launch = launch;
    this.workspace = launch.workspace();
    this.switches = switches;
    this.excludes = excludes;
    this.imports = imports;
  }

  /** AGENTS.md is decided last in each stage, since it depends on what else loads. */
  void load(Collection<InstructionFile> files) {
    for (boolean nested : new boolean[] {false, true}) {
      for (boolean agents : new boolean[] {false, true}) {
        for (InstructionFile file : files) {
          if (file.nested() == nested && (file.role() == Role.AGENTS) == agents) {
            visit(file);
          }
        }
      }
    }
  }

  Collection<Loaded> loaded() {
    return deliveries.files();
  }

  /** Each real file that the client takes in, once, even if none of its text is left. */
  Collection<Loaded> read() {
    return read.values();
  }

  Set<Path> realPathsAtStart() {
    Set<Path> paths = new LinkedHashSet<>();
    for (Loaded file : deliveries.files()) {
      if (file.isAtStart()) {
        paths.add(file.realPath());
      }
    }
    return paths;
  }

  List<Skipped> skipped() {
    return skipped;
  }

  /** Whether a file arrives at start or on demand, under any name. */
  boolean loads(Path file) {
    return read.containsKey(workspace.realPath(file));
  }

  /** The live CLAUDE files of a nested folder, or of the start folder and all above it. */
  List<Loaded> claudeFilesOf(Path folder) {
    return claudeFilesByFolder.getOrDefault(stageOf(folder), List.of());
  }

  private Path stageOf(Path folder) {
    return launch.folder().startsWith(folder) ? launch.folder() : folder;
  }

  private void visit(InstructionFile file) {
    Path real = workspace.realPath(file.path());
    Skipped skip = obstacleTo(file, real);
    Source source = skip == null ? workspace.read(file.path()) : null;
    if (real != null && source != null) {
      if (file.role() == Role.RULE && !file.isInProject()) {
        walks.addOuterRule(file.scope(), source);
      }
      var content = new Content(launch, source);
      skip = content.isBlank() ? null : decisionAgainst(file, content);
      if (skip == null) {
        admit(file, content, real);
      } else if (skip instanceof Skipped.Shadowed && file.nested()) {
        walks.passOver(file, source, real);
      }
    }
    if (skip != null) {
      skipped.add(skip);
    }
  }

  /** What keeps the client from even reading a file. */
  private @Nullable Skipped obstacleTo(InstructionFile file, @Nullable Path real) {
    if (excludes.cover(file)) {
      return new Skipped.Excluded(file);
    }
    if (real == null) {
      return new Skipped.BrokenLink(file, LinkNotFollowed.Reason.DANGLING);
    }
    if (file.role() == Role.RULE && !Imports.acceptsExtension(launch.data(), real)) {
      return new Skipped.BrokenLink(file, LinkNotFollowed.Reason.EXTENSION_REFUSED);
    }
    if (workspace.size(real) > launch.data().number("instructions.maxBytes")) {
      return new Skipped.Oversized(file);
    }
    Span denial = Imports.denialOf(launch, settings, file.path(), file.scope());
    return denial == null ? null : new Skipped.Denied(file, denial);
  }

  private @Nullable Skipped decisionAgainst(InstructionFile file, Content content) {
    boolean onDemand = file.nested() || scopeOf(file, content) != null;
    Switch off = switches.dropping(file, onDemand);
    if (off != null) {
      return new Skipped.Off(file, content, off);
    }
    if (isLinkedFromOutside(file) && (onDemand || !areOutsideFilesApproved())) {
      return new Skipped.BrokenLink(
          file,
          onDemand ? LinkNotFollowed.Reason.OUTSIDE_ON_DEMAND : LinkNotFollowed.Reason.OUTSIDE);
    }
    return file.role() == Role.AGENTS ? decisionAgainstAgents(file, content) : null;
  }

  private boolean isLinkedFromOutside(InstructionFile file) {
    Path real = Objects.requireNonNull(workspace.realPath(file.path()));
    return file.role() == Role.RULE
        && file.isInProject()
        && !real.equals(file.path())
        && !real.startsWith(launch.folder());
  }

  private boolean areOutsideFilesApproved() {
    Node state = launch.projectState();
    return state != null
        && state.get("hasClaudeMdExternalIncludesApproved") instanceof Node.Bool approved
        && approved.value();
  }

  private @Nullable Skipped decisionAgainstAgents(InstructionFile file, Content content) {
    List<Loaded> shadowing = new ArrayList<>(claudeFilesOf(launch.folder()));
    if (file.nested()) {
      shadowing.addAll(0, claudeFilesOf(file.folder()));
    }
    if (switches.letsClaudeFilesShadow() && !shadowing.isEmpty()) {
      return new Skipped.Shadowed(file, content, shadowing);
    }
    if (!launch.data().has("instructions.agentsMd")) {
      return new Skipped.Unsupported(file, content);
    }
    return null;
  }

  private void admit(InstructionFile file, Content content, Path real) {
    // A CLAUDE file shadows even if its text has already come another way.
    if (file.role() == Role.CLAUDE && file.isInProject() && !content.isBlank()) {
      claudeFilesByFolder.putIfAbsent(stageOf(file.folder()), new ArrayList<>());
      claudeFilesOf(file.folder()).add(loadedOf(file, content, real));
    }
    Set<Path> visited = walks.visitedBefore(file);
    if (!visited.add(real)) {
      return;
    }
    Loaded twin = file.role() == Role.AGENTS ? deliveries.twinOf(file, content) : null;
    List<Imports.Imported> targets;
    if (twin == null) {
      keep(file, content, real, null);
      boolean scoped = scopeOf(file, content) != null;
      boolean confined = file.nested() && file.role() != Role.AGENTS;
      targets = imports.expand(content.source(), file.scope(), visited, scoped, confined);
    } else {
      skipped.add(new Skipped.Merged(file, twin.path()));
      targets = walks.importsOfCopy(file, content.source());
    }
    for (Imports.Imported target : targets) {
      keep(file, new Content(launch, target.source()), target.realPath(), target.reference());
    }
  }

  private Loaded loadedOf(InstructionFile claudeFile, Content content, Path real) {
    Trigger trigger = triggerOf(claudeFile, null);
    return new Loaded(
        claudeFile, content, real, null, null, trigger == null ? List.of() : List.of(trigger));
  }

  private void keep(InstructionFile owner, Content content, Path real, @Nullable Span reference) {
    PathScope scope = scopeOf(owner, content);
    Trigger trigger = triggerOf(owner, scope);
    var file = new Loaded(owner, content, real, reference, scope, new ArrayList<>());
    boolean isOutOfReach =
        scope != null && owner.isInProject() && !real.startsWith(launch.folder());
    if ((reference != null && isOutOfReach) || switches.dropping(owner, trigger != null) != null) {
      return;
    }
    read.putIfAbsent(real, file);
    if (content.isBlank()) {
      return;
    }
    deliveries.add(file, trigger);
  }

  /** In a rule, and in whatever a rule imports, each file's own {@code paths} count. */
  private @Nullable PathScope scopeOf(InstructionFile owner, Content content) {
    boolean hasKeys = owner.role() == Role.RULE && !content.hasOverlongFrontmatter(launch.data());
    Node paths = hasKeys ? content.frontmatter().keys().get("paths") : null;
    PathScope scope = paths == null ? null : PathScope.of(launch, paths);
    return scope != null && scope.isScoped() ? scope : null;
  }

  private @Nullable Trigger triggerOf(InstructionFile owner, @Nullable PathScope scope) {
    boolean onWrite = owner.role() != Role.AGENTS && launch.data().has("instructions.loadOnWrite");
    if (scope != null) {
      return scope.trigger(owner.folder(), onWrite);
    }
    return owner.nested() ? new FolderTrigger(owner.folder(), launch.folder(), onWrite) : null;
  }
}
