package droplint.client.references;

import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;

/**
 * Why a path that is meant as a file names none.
 *
 * @param span from the {@code @} to the end of the path
 * @param expected where Claude Code looks
 * @param nearMisses the existing files that may be meant
 */
public record Absence(Span span, Path expected, Reason reason, List<Path> nearMisses) {
  /** What is wrong with the path. */
  public enum Reason {
    ABSENT,
    WRONG_BASE,
    /** A plugin ships the file, and the path starts in its user's project. */
    IN_PLUGIN,
    WRONG_CASE,
    BACKSLASHES,
    PERCENT_ENCODED,
    NO_EXTENSION,
    GLOB,
    URL,
    DANGLING_LINK,
    /** It exists here, and the commit under check leaves it out. */
    NOT_COMMITTED
  }

  static Absence notCommitted(Span span, Path file) {
    return new Absence(span, file, Reason.NOT_COMMITTED, List.of());
  }

  /** The file that is most likely meant. */
  public Path target() {
    return nearMisses.isEmpty() ? expected : nearMisses.get(0);
  }
}
