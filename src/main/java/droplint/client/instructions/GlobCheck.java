package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.PathScope;
import droplint.client.instructions.PathsNeverMatch.Reason;
import droplint.syntax.IgnorePatterns;
import droplint.syntax.Node;
import droplint.syntax.PathIndex;
import droplint.syntax.Rewrite;
import droplint.workspace.PathText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries the {@code paths} of rules on the files of the repository. */
final class GlobCheck {
  /** Each repair is tried on a copy of the file, so only a short list of globs gets them. */
  private static final int MAX_GLOBS_TO_REPAIR = 100;

  private final Launch launch;
  private final Ledger ledger;
  private final Map<Path, PathIndex> filesByFolder = new HashMap<>();

  GlobCheck(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.ledger = ledger;
  }

  void check(Loaded rule, PathScope scope) {
    Path base = rule.owner().folder();
    Node value = Objects.requireNonNull(rule.content().frontmatter().keys().get("paths"));
    List<PathScope.Glob> positive = new ArrayList<>();
    for (PathScope.Glob glob : scope.globs()) {
      if (!glob.written().startsWith("!")) {
        positive.add(glob);
      }
    }
    if (positive.isEmpty()) {
      PathScope.Glob first = scope.globs().get(0);
      ledger.report(
          new PathsNeverMatch(
              first.span(), first.written(), Reason.ONLY_NEGATIONS, true, base, null));
      return;
    }
    boolean isDead = !matchesAny(scope.patterns(), base);
    String spelling = value.span().text();
    if (value instanceof Node.Text && spelling.startsWith("[") && spelling.endsWith("]")) {
      var repair =
          new Rewrite(
              value.span(), ScopeRewrites.quotedList(spelling.substring(1, spelling.length() - 1)));
      ledger.report(
          new PathsNeverMatch(value.span(), spelling, Reason.UNQUOTED_LIST, isDead, base, repair));
      return;
    }
    boolean explained = false;
    for (PathScope.Glob glob : positive) {
      Reason reason = faultOf(glob, base);
      if (reason != null) {
        Rewrite repair = positive.size() > MAX_GLOBS_TO_REPAIR ? null : repairOf(glob, reason);
        ledger.report(
            new PathsNeverMatch(glob.span(), glob.written(), reason, isDead, base, repair));
        explained = true;
      }
    }
    // A user's rules serve many projects, and one outside the repository more than its files.
    if (isDead && !explained && rule.owner().isInProject() && launch.repository().contains(base)) {
      PathScope.Glob first = positive.get(0);
      ledger.report(
          new PathsNeverMatch(first.span(), first.written(), Reason.NO_FILE, true, base, null));
    }
  }

  /** However odd a glob looks, a file that matches it clears it. */
  private @Nullable Reason faultOf(PathScope.Glob glob, Path base) {
    Reason form = GlobForms.faultOf(launch, glob);
    if (form != null) {
      return form != Reason.NEGATED_CLASS && matchesAny(glob.patterns(), base) ? null : form;
    }
    if (glob.written().contains("[") && !matchesAny(glob.patterns(), base)) {
      List<String> literal = new ArrayList<>();
      for (String pattern : glob.patterns()) {
        literal.add(escapeBrackets(pattern));
      }
      if (matchesAny(literal, base)) {
        return Reason.BRACKETS;
      }
    }
    Path root = launch.repository().root();
    boolean isBelowRoot = !base.equals(root) && base.startsWith(root);
    return isBelowRoot && !matchesAny(glob.patterns(), base) && matchesFromRoot(glob, base)
        ? Reason.FROM_ROOT
        : null;
  }

  /** Whether a pattern spells out the way from the root; one like {@code *.py} says nothing. */
  private boolean matchesFromRoot(PathScope.Glob glob, Path base) {
    Path root = launch.repository().root();
    String way = PathText.relative(root, base);
    boolean namesAnotherFolder = glob.written().contains("/") && !glob.written().startsWith("*");
    return (namesAnotherFolder || glob.written().contains(way))
        && IgnorePatterns.of(glob.patterns()).matchesAny(filesIn(base).under(way + "/"));
  }

  private @Nullable Rewrite repairOf(PathScope.Glob glob, Reason reason) {
    String written = glob.written();
    String meant =
        switch (reason) {
          case DOT_SLASH -> withoutDotSlash(written);
          case BACKSLASH -> withoutDotSlash(written.replace('\\', '/'));
          case DOUBLE_SLASH -> written.replaceAll("/{2,}", "/");
          case BRACKETS -> escapeBrackets(written);
          case CURLY_QUOTES -> written.replaceAll("[“”‘’]", "");
          default -> written;
        };
    if (meant.equals(written)) {
      return null;
    }
    // The span lies in plain, single-quoted or double-quoted text, or is a whole quoted string.
    for (String spelling :
        List.of(meant, meant.replace("\\", "\\\\"), ScopeRewrites.quoted(meant))) {
      var repair = new Rewrite(glob.span(), spelling);
      boolean isWholeGlob =
          glob.span().text().replace("\\\\", "\\").length() <= written.length() + 2;
      if (isWholeGlob && hasSoundGlob(ScopeRewrites.scopeAfter(launch, List.of(repair)), meant)) {
        return repair;
      }
    }
    return null;
  }

  private boolean hasSoundGlob(PathScope scope, String written) {
    for (PathScope.Glob glob : scope.globs()) {
      if (glob.written().equals(written)) {
        return GlobForms.faultOf(launch, glob) == null;
      }
    }
    return false;
  }

  /** A slash stays where the rest would otherwise match at any depth, or start with a star. */
  private static String withoutDotSlash(String glob) {
    if (!glob.startsWith("./")) {
      return glob;
    }
    boolean startsWithFolder = glob.matches("(?s)\\./[\\p{L}\\p{N}._][^/]*+/.+");
    return glob.substring(startsWithFolder ? 2 : 1);
  }

  private static String escapeBrackets(String glob) {
    return glob.replaceAll("(?<!\\\\)[\\[\\]]", "\\\\$0");
  }

  private boolean matchesAny(List<String> patterns, Path base) {
    return IgnorePatterns.of(patterns).matchesAny(filesIn(base));
  }

  private PathIndex filesIn(Path folder) {
    PathIndex files = filesByFolder.get(folder);
    if (files == null) {
      Path root = launch.repository().root();
      List<String> all = launch.repository().files();
      files =
          root.startsWith(folder)
              ? PathIndex.of(all, "").under(prefixOf(folder, root))
              : PathIndex.of(all, prefixOf(root, folder));
      filesByFolder.put(folder, files);
    }
    return files;
  }

  private static String prefixOf(Path folder, Path below) {
    return folder.equals(below) ? "" : PathText.relative(folder, below) + "/";
  }
}
