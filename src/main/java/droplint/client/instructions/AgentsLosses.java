package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.client.Scope;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Repository;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the cause, and the remedy, for each AGENTS.md that is lost. */
final class AgentsLosses {
  private final Launch launch;
  private final Session session;
  private final Arrivals arrivals;
  private final Routes routes;

  AgentsLosses(Launch launch, Session session, Arrivals arrivals, Routes routes) {
    this.launch = launch;
    this.session = session;
    this.arrivals = arrivals;
    this.routes = routes;
  }

  Cause of(Skipped.Shadowed lost) {
    InstructionFile file = lost.file();
    Content content = lost.content();
    // The most widely shared file is to blame: taking any other away would change nothing.
    Loaded culprit = lost.by().get(0);
    for (Loaded other : lost.by()) {
      culprit = sharingOf(other).compareTo(sharingOf(culprit)) < 0 ? other : culprit;
    }
    AgentsMdShadowed.Sharing sharing = sharingOf(culprit);
    Purpose purpose = Purpose.of(launch, file, content);
    int lines = content.statements().size();
    int missing = arrivals.missingStatements(content, file.folder());
    boolean isVariant = missing * 2 < lines || opensAlike(content, culprit.content());
    // Importing another version of the same text would say most things twice.
    Route route = purpose == Purpose.GUIDE && !isVariant ? routeFor(lost, culprit) : null;
    Span mention = mentionOf(file, culprit);
    return new AgentsMdShadowed(
        Span.firstLine(content.source()),
        mention != null ? mention : Span.firstLine(culprit.content().source()),
        sharing,
        mention != null,
        file.nested(),
        purpose,
        lines,
        missing,
        isVariant,
        route);
  }

  Cause of(Skipped.Unsupported lost) {
    Purpose purpose = Purpose.of(launch, lost.file(), lost.content());
    return new AgentsMdUnsupported(
        Span.firstLine(lost.content().source()),
        launch.data().since("instructions.agentsMd"),
        launch.data().has("instructions.agentsMdBehindFlag"),
        purpose,
        purpose == Purpose.GUIDE ? routesWith(lost) : List.of());
  }

  private @Nullable Route routeFor(Skipped.Shadowed lost, Loaded culprit) {
    boolean isBeside = culprit.owner().folder().equals(lost.file().folder());
    return switch (sharingOf(culprit)) {
      case SHARED ->
          isBeside
              ? routes.from(culprit, lost.file(), lost.content())
              : routes.beside(lost.file(), lost.content());
      case PERSONAL -> routes.from(culprit, lost.file(), lost.content());
      case OUTSIDE_REPOSITORY -> null;
    };
  }

  /** Whether two files have the same title and the same first statement. */
  private static boolean opensAlike(Content one, Content other) {
    return !one.title().isEmpty()
        && one.title().equals(other.title())
        && !one.statements().isEmpty()
        && !other.statements().isEmpty()
        && one.statements().iterator().next().equals(other.statements().iterator().next());
  }

  /** A new CLAUDE.md at start shadows every other AGENTS.md, so all get their import, or none. */
  private List<Route> routesWith(Skipped.Unsupported lost) {
    List<Route> all = new ArrayList<>();
    for (Skipped skipped : session.skipped()) {
      if (skipped instanceof Skipped.Unsupported other
          && (!lost.file().nested() || other.file().folder().equals(lost.file().folder()))
          && Purpose.of(launch, other.file(), other.content()) == Purpose.GUIDE
          && arrivals.isLost(other.content(), other.file().folder())) {
        Route route = routes.beside(other.file(), other.content());
        if (route == null) {
          return List.of();
        }
        all.add(route);
      }
    }
    return all;
  }

  private AgentsMdShadowed.Sharing sharingOf(Loaded file) {
    Repository repository = launch.repository();
    if (!repository.contains(file.path())) {
      return AgentsMdShadowed.Sharing.OUTSIDE_REPOSITORY;
    }
    boolean isPersonal =
        (file.owner().scope() == Scope.LOCAL || repository.isIgnored(file.path()))
            && !repository.isTracked(file.path());
    return isPersonal ? AgentsMdShadowed.Sharing.PERSONAL : AgentsMdShadowed.Sharing.SHARED;
  }

  /** Where a CLAUDE file names this very AGENTS.md, by its path from the folder of that file. */
  private static @Nullable Span mentionOf(InstructionFile agents, Loaded culprit) {
    String name = PathText.relative(culprit.owner().folder(), agents.path());
    for (Span part : culprit.content().kept()) {
      String text = part.text();
      for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
        int before = text.startsWith("./", at - 2) ? at - 3 : at - 1;
        if (before < 0 || !isInPath(text.charAt(before))) {
          return part.slice(at, at + name.length());
        }
      }
    }
    return null;
  }

  private static boolean isInPath(char c) {
    return c < 0x80 && (Character.isLetterOrDigit(c) || c == '/' || c == '.' || c == '-');
  }
}
