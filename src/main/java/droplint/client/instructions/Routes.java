package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.Scope;
import droplint.syntax.Span;
import droplint.workspace.Encoding;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Chooses where an import of an AGENTS.md can safely go. */
final class Routes {
  private final Launch launch;
  private final Session session;
  private final Excludes excludes;

  Routes(Launch launch, Session session, Excludes excludes) {
    this.launch = launch;
    this.session = session;
    this.excludes = excludes;
  }

  /** From a shared CLAUDE file of the same folder, which is made if there is none. */
  @Nullable Route beside(InstructionFile agents, Content content) {
    for (Loaded file : session.claudeFilesOf(agents.folder())) {
      if (file.owner().scope() == Scope.PROJECT && file.owner().folder().equals(agents.folder())) {
        return from(file, agents, content);
      }
    }
    Path sibling = agents.path().resolveSibling("CLAUDE.md");
    boolean isFree =
        !launch.workspace().exists(sibling)
            && launch.workspace().linkTarget(sibling) == null
            && !excludes.cover(sibling)
            && !launch.repository().isIgnored(sibling);
    return isFree && importsWhole(agents, content, agents.nested())
        ? new Route(sibling, null, "@" + PathText.name(agents.path()))
        : null;
  }

  /** From the top of a file that loads. Its end could lie in an open fence or comment. */
  @Nullable Route from(Loaded importer, InstructionFile agents, Content content) {
    Source source = importer.content().source();
    String path = PathText.relative(PathText.folderOf(source.path()), agents.path());
    if (!importer.realPath().equals(source.path())
        || source.encoding() != Encoding.UTF_8
        || !path.matches("[\\p{L}\\p{N}_ ./@-]+")
        || path.matches("(.*[^\\p{L}\\p{N}])?_.*")
        || !importsWhole(agents, content, !importer.isAtStart())) {
      return null;
    }
    Span body = importer.content().frontmatter().body();
    int at = body.start() == 0 ? 0 : source.text().indexOf('\n', body.start()) + 1;
    boolean opensImport = path.charAt(0) < 0x80 && path.charAt(0) != '@' && path.charAt(0) != ' ';
    String reference = (opensImport ? "@" : "@./") + path.replace(" ", "\\ ");
    return at < body.start() ? null : new Route(source.path(), new Span(source, at, at), reference);
  }

  /** An import from outside the start folder needs approval, and a large one on demand is cut. */
  private boolean importsWhole(InstructionFile agents, Content content, boolean onDemand) {
    Path real = launch.workspace().realPath(agents.path());
    String limit = "instructions.onDemandLimitSmallWindow";
    return real != null
        && real.startsWith(launch.folder())
        && content.source().encoding() == Encoding.UTF_8
        && !(onDemand
            && launch.data().has(limit)
            && content.text().length() > launch.data().number(limit));
  }
}
