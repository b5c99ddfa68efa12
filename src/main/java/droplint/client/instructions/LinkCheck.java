package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the links among instruction files that fail here, or would in a Windows clone. */
final class LinkCheck {
  private static final int MAX_TARGET_LENGTH = 1024;

  private LinkCheck() {}

  static LinkNotFollowed causeOf(Launch launch, Skipped.BrokenLink broken) {
    Workspace workspace = launch.workspace();
    Path link = broken.file().path();
    boolean leavesFolder =
        broken.reason() == LinkNotFollowed.Reason.OUTSIDE
            || broken.reason() == LinkNotFollowed.Reason.OUTSIDE_ON_DEMAND;
    for (Path step : leavesFolder ? Places.downTo(link) : List.<Path>of()) {
      Path real = workspace.realPath(step);
      if (real != null && !real.equals(step) && !real.startsWith(launch.folder())) {
        link = step;
        break;
      }
    }
    Path target = Objects.requireNonNullElse(workspace.linkTarget(link), link);
    return new LinkNotFollowed(Span.of(link), broken.reason(), PathText.slashed(target), false);
  }

  /**
   * Reports links that were checked out as text, and those that may be.
   *
   * @return the real paths of the files that those links no longer deliver
   */
  static Set<Path> check(Launch launch, Session session, Ledger ledger) {
    Set<Path> undelivered = new HashSet<>();
    for (Loaded file : session.loaded()) {
      Path target = file.reference() == null ? targetInText(launch.workspace(), file) : null;
      if (target != null && !session.loads(target)) {
        String written = file.content().text();
        Source source = file.content().source();
        boolean importable =
            file.isOwn(Role.CLAUDE) && target.startsWith(launch.folder()) && isImportable(written);
        ledger.report(
            new LinkNotFollowed(
                new Span(source, 0, source.text().length()).narrowTo(written),
                LinkNotFollowed.Reason.SAVED_AS_TEXT,
                written,
                importable));
        undelivered.add(target);
      } else if (file.isOwn(Role.CLAUDE) && file.owner().scope() == Scope.PROJECT) {
        checkPortable(launch, file, ledger);
      }
    }
    return undelivered;
  }

  /** The Markdown file whose relative path is all that a file holds. */
  private static @Nullable Path targetInText(Workspace workspace, Loaded file) {
    String text = file.content().text();
    if (text.length() > MAX_TARGET_LENGTH
        || !(text.endsWith(Places.MARKDOWN) || text.endsWith(".mdc"))
        || text.startsWith("@")
        || text.startsWith("/")
        || text.contains("\n")) {
      return null;
    }
    Path target = workspace.resolve(PathText.folderOf(file.path()), text);
    return target != null && workspace.isFile(target) ? workspace.realPath(target) : null;
  }

  private static void checkPortable(Launch launch, Loaded file, Ledger ledger) {
    Repository repository = launch.repository();
    Path link = file.path();
    Path target = launch.workspace().linkTarget(link);
    if (target != null
        && repository.isGit()
        && repository.contains(link)
        && (!repository.isIgnored(link) || repository.isTracked(link))) {
      String written = PathText.slashed(target);
      boolean importable =
          PathText.folderOf(file.realPath()).equals(PathText.folderOf(link))
              && link.startsWith(launch.folder())
              && isImportable(written);
      ledger.report(new SymlinkNotPortable(Span.of(link), written, importable));
    }
  }

  private static boolean isImportable(String path) {
    return path.matches("[A-Za-z0-9.][\\w./-]*\\.md") && !path.contains("__");
  }
}
