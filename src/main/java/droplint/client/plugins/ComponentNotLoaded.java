package droplint.client.plugins;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A part of a plugin that is missing while the rest loads. */
public sealed interface ComponentNotLoaded extends Cause {

  /** A path in a manifest or marketplace entry that the client skips. */
  record SkippedPath(Defect.BadPath path) implements ComponentNotLoaded {
    @Override
    public Span span() {
      return path.span();
    }
  }

  /**
   * A file in a place where the client does not look.
   *
   * @param move what would make it load, if the target is free
   */
  record Misplaced(
      @Override Span span, Component component, Layout layout, Path root, @Nullable Move move)
      implements ComponentNotLoaded {}

  /**
   * A file in the default folder, for which a list stands in.
   *
   * @param list the value of the component's key
   * @param entry the path that would name the file there
   */
  record LeftOut(@Override Span span, Component component, Node list, String entry)
      implements ComponentNotLoaded {}

  /** A file past the size limit, in bytes. */
  record TooLarge(@Override Span span, Component component, long size, int limit)
      implements ComponentNotLoaded {}

  /** A link under {@code skills} that leads nowhere. */
  record DanglingLink(@Override Span span) implements ComponentNotLoaded {}

  /** A file or folder and its right place. */
  record Move(Path from, Path to) {}

  /** How a file is misplaced. */
  enum Layout {
    BESIDE_MANIFEST,
    FLAT_FILE,
    WRONG_FILE_NAME,
    TOO_DEEP,
    /** A SKILL.md in the plugin's root, beside other skills. */
    AT_ROOT,
    /** {@code skills/SKILL.md} makes the whole folder one skill. */
    INSIDE_FOLDER_SKILL
  }
}
