package droplint.client.references;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.settings.Settings;
import droplint.syntax.AtPath;
import droplint.syntax.Span;
import droplint.syntax.Tokens;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** An import of an existing file; in a code span or a source file it is not {@code meant}. */
  private record Link(Span reference, Path target, boolean meant) {}

  /** The state of one instruction file's expansion. */
  private record Walk(
      Scope scope,
      Set<Path> visited,
      boolean scopedRule,
      boolean confined,
      List<Span> route,
      List<Imported> found) {}

  private final Launch launch;
  private final Settings settings;
  private final Targets targets;
  private final ImportGate gate;
  private final SubfolderStart subfolderStart;
  private final Map<Source, List<Link>> linksByFile = new HashMap<>();
  private final Set<Path> arrived = new HashSet<>();

  /** These count only if nothing else brings their target. */
  private final List<ReferenceCause> failures = new ArrayList<>();

  /** These concern files that do load. */
  private final List<ReferenceCause> remarks = new ArrayList<>();

  public Imports(Launch launch, Settings settings, Targets targets) {
    this.launch = launch;
    this.settings = settings;
    this.targets = targets;
    this.gate = new ImportGate(launch, settings);
    this.subfolderStart = new SubfolderStart(launch, gate);
  }

  /** Whether the client reads a file of this name as instructions. */
  public static boolean acceptsExtension(ClientData data, Path file) {
    String extension = AtPath.extensionOf(PathText.name(file));
    return extension.isEmpty() || data.names("references.importExtensions").contains(extension);
  }

  /** The deny rule that keeps a file out of the instructions of a scope, or null. */
  public static @Nullable Span denialOf(Launch launch, Settings settings, Path file, Scope scope) {
    boolean isExempt = scope == Scope.USER || scope == Scope.MANAGED;
    return isExempt || !launch.data().has("references.importObeysReadDeny")
        ? null
        : settings.readDeniedBy(file);
  }

  /**
   * The files that an instruction file brings in, depth first.
   *
   * @param visited the real paths loaded so far, which are skipped; the new ones are added
   * @param scopedRule whether the file is a rule with {@code paths}
   * @param confined whether no approval lets it import from outside the start folder
   */
  public List<Imported> expand(
      Source file, Scope scope, Set<Path> visited, boolean scopedRule, boolean confined) {
    Path real = real(file.path());
    arrived.add(real);
    var walk = new Walk(scope, visited, scopedRule, confined, new ArrayList<>(), new ArrayList<>());
    expand(file, real, walk);
    subfolderStart.add(file.path(), scope, walk.found());
    return walk.found();
  }

  /**
   * Reports the imports that failed, once every file is expanded.
   *
   * @return the real paths of the files that got a warning or an error for not arriving
   */
  public Set<Path> report(Ledger ledger) {
    Set<Path> lost = new HashSet<>();
    for (ReferenceCause failure : failures) {
      Path target = failure.target();
      if (!arrived.contains(real(target)) && !targets.isExcluded(target)) {
        ledger.report(failure);
        if (lost.add(real(target)) && namesOneFile(failure)) {
          ledger.add(
              Item.lost(Item.Kind.INSTRUCTIONS, failure.span().text(), target, failure)
                  .importedBy(failure.span().path()));
        }
      }
    }
    for (ReferenceCause remark : remarks) {
      ledger.report(remark);
    }
    Cause supposed = subfolderStart.firstLoss(remarks);
    if (supposed != null) {
      ledger.report(supposed);
    }
    return lost;
  }

  private void expand(Source file, Path real, Walk walk) {
    List<Link> links = linksByFile.get(file);
    if (links == null) {
      links = read(file, new Lookup(launch, PathText.folderOf(real)), walk);
      linksByFile.put(file, links);
    }
    for (Link link : links) {
      follow(link.reference(), link.target(), link.meant(), walk);
    }
  }

  /** Returns a file's imports of existing files, and explains its other signs. */
  private List<Link> read(Source file, Lookup lookup, Walk walk) {
    List<Link> links = new ArrayList<>();
    ImportText text = ImportText.of(launch, file);
    if (text == null) {
      return links;
    }
    boolean isProse = isProse(file);
    Map<Integer, AtPath> unresolved = new HashMap<>();
    Map<Integer, Path> resolved = new HashMap<>();
    for (AtPath candidate : text.candidates()) {
      int sign = candidate.span().start();
      Path target = lookup.file(candidate.path());
      if (target == null) {
        unresolved.put(sign, candidate);
      } else if (!target.equals(resolved.put(sign, target))) {
        links.add(new Link(candidate.span(), target, isProse && !text.isQuoted(sign)));
      }
    }
    var diagnosis =
        new ImportDiagnosis(lookup, gate, file, text.markdown(), walk.scope(), walk.route());
    for (int sign : text.signs()) {
      if (isProse && !resolved.containsKey(sign) && !text.isQuoted(sign)) {
        ImportCause failure = diagnosis.explain(sign, unresolved.get(sign));
        if (failure != null) {
          failures.add(failure);
        }
      }
    }
    return links;
  }

  /** Loads an existing file if it may. An import that is not {@code meant} fails in silence. */
  private void follow(Span reference, Path target, boolean meant, Walk walk) {
    Path real = real(target);
    boolean isExcluded = walk.scope() != Scope.MANAGED && targets.isExcluded(target);
    if (isExcluded || walk.visited().contains(real)) {
      return;
    }
    ReferenceCause obstacle = gate.obstacle(reference, target, walk.scope(), walk.route());
    if (walk.confined()
        && !real.startsWith(launch.folder())
        && (obstacle == null || obstacle instanceof ImportCause.NeedsApproval)) {
      obstacle =
          new ImportCause.NeedsApproval(
              reference, real, launch.folder(), ImportCause.NeedsApproval.Outlook.NEVER_LOADS);
    }
    if (obstacle != null) {
      if (meant && !reportsItself(obstacle)) {
        failures.add(obstacle);
      }
      return;
    }
    Source source = launch.workspace().read(target);
    if (source == null) {
      return;
    }
    walk.visited().add(real);
    walk.found().add(new Imported(source, real, reference));
    if (arrived.add(real)) {
      ReferenceCause remark = remarkOn(reference, source, meant, walk);
      if (remark != null) {
        remarks.add(remark);
      }
    }
    walk.route().add(reference);
    expand(source, real, walk);
    walk.route().remove(walk.route().size() - 1);
  }

  private @Nullable ReferenceCause remarkOn(
      Span reference, Source source, boolean meant, Walk walk) {
    ImportCause garbling = gate.garbling(reference, source);
    if (meant && garbling != null && !reportsItself(garbling)) {
      return garbling;
    }
    Path target = source.path();
    if (meant && launch.repository().isLeftOutOfCommit(target)) {
      return new ImportCause.Missing(reference, Absence.notCommitted(reference, target), null);
    }
    if (meant && walk.scopedRule() && walk.route().isEmpty() && !hasOwnPaths(source)) {
      return new ImportCause.EscapesScope(reference, target);
    }
    var limit = TokenLimit.of(launch, settings);
    int tokens = Tokens.estimate(source.text());
    return limit.isApproachedBy(tokens)
        ? new ImportCause.Large(reference, target, tokens, limit.tokens())
        : null;
  }

  /** A file that a rule imports obeys its own {@code paths}. */
  private boolean hasOwnPaths(Source file) {
    return launch.documents().frontmatter(file).keys().get("paths") != null;
  }

  private static boolean namesOneFile(ReferenceCause cause) {
    return !(cause instanceof ImportCause.Missing missing
        && (missing.absence().reason() == Absence.Reason.GLOB
            || missing.absence().reason() == Absence.Reason.URL));
  }

  private boolean reportsItself(ReferenceCause cause) {
    return cause instanceof ImportCause.Unreadable && targets.isInstructionFile(cause.target());
  }

  /** In imported code and data, an {@code @} belongs to that language. */
  private boolean isProse(Source file) {
    String extension = AtPath.extensionOf(PathText.name(file.path()));
    return extension.isEmpty()
        ? PathText.name(file.path()).startsWith(".")
        : launch.data().names("references.proseExtensions").contains(extension);
  }

  private Path real(Path path) {
    return Lookup.real(launch, path);
  }
}
