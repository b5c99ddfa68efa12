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
    int at = placeIn(importer.content());
    boolean opensImport = path.charAt(0) < 0x80 && path.charAt(0) != '@' && path.charAt(0) != ' ';
    String reference = (opensImport ? "@" : "@./") + path.replace(" ", "\\ ");
    return at < 0 ? null : new Route(source.path(), new Span(source, at, at), reference);
  }

  /** Below a title that opens the text, else above the text; -1 if that starts in mid-line. */
  private static int placeIn(Content content) {
    Source source = content.source();
    int start = content.frontmatter().body().start();
    int line = source.line(start);
    if (source.startOfLine(line) < start) {
      return line < source.lineCount() ? source.startOfLine(line + 1) : -1;
    }
    boolean hasTitleAndGap =
        !content.title().isEmpty()
            && source.text().startsWith(content.title(), start)
            && line + 2 <= source.lineCount()
            && source.startOfLine(line + 1) == source.endOfLine(line + 1);
    return hasTitleAndGap ? source.startOfLine(line + 2) : start;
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
