package droplint.client.skills;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that was meant as a skill, command or workflow is not one to the client.
 *
 * @param target where it would load, if that place and name are free; otherwise null
 * @param moved the file or folder that belongs at {@code target}
 * @param size the bytes of a file, or the characters of frontmatter, that pass {@code limit}
 */
public record NotDiscovered(
    @Override Span span,
    Item.Kind kind,
    Reason reason,
    Certainty certainty,
    Path moved,
    @Nullable Path target,
    long size,
    int limit)
    implements Cause {
  /** What keeps it from loading. */
  public enum Reason {
    FILE_NAME,
    NO_FOLDER,
    TOO_DEEP,
    WRONG_FOLDER,
    OTHER_TOOL,
    EXTENSION,
    DANGLING_LINK,
    LINK_AS_TEXT,
    RESERVED_FOLDER,
    FORBIDDEN_CHARACTER,
    TOO_LARGE,
    FRONTMATTER_TOO_LONG,
    NO_META,
    FAULTY_META
  }

  /** How sure it is that the author wants Claude Code to load it as it stands. */
  public enum Certainty {
    SURE,
    LIKELY,
    POSSIBLE
  }

  static NotDiscovered of(Span span, Item.Kind kind, Reason reason, Certainty certainty) {
    return new NotDiscovered(span, kind, reason, certainty, span.path(), null, 0, 0);
  }

  static NotDiscovered tooLarge(Path file, Item.Kind kind, long size, int limit) {
    return new NotDiscovered(
        Span.of(file), kind, Reason.TOO_LARGE, Certainty.SURE, file, null, size, limit);
  }

  static NotDiscovered frontmatterTooLong(Source source, Item.Kind kind, int length, int limit) {
    return new NotDiscovered(
        Span.firstLine(source),
        kind,
        Reason.FRONTMATTER_TOO_LONG,
        Certainty.SURE,
        source.path(),
        null,
        length,
        limit);
  }

  NotDiscovered belongingAt(Path from, @Nullable Path to) {
    return new NotDiscovered(span, kind, reason, certainty, from, to, size, limit);
  }
}
