package droplint.client.plugins;

import droplint.client.schema.Mismatch;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is wrong in a plugin manifest, a marketplace or one of its entries. */
public sealed interface Defect {
  Span span();

  /** The file is not strict JSON. */
  record NotJson(JsonFault fault) implements Defect {
    @Override
    public Span span() {
      return fault.span();
    }
  }

  /** The file is saved as UTF-16. */
  record NotUtf8(@Override Span span) implements Defect {}

  /**
   * Something else stands where an object must.
   *
   * @param found "empty", or the kind of value
   */
  record NotAnObject(@Override Span span, String found) implements Defect {}

  /** A value has the wrong type, or a required one is missing. */
  record WrongShape(Mismatch mismatch) implements Defect {
    @Override
    public Span span() {
      return mismatch.span();
    }
  }

  /** A name is empty, or has a character that plugin ids reserve. */
  record BadName(@Override Span span, String name) implements Defect {}

  /** An earlier entry of the marketplace has the same name. */
  record NameTaken(@Override Span span, String name, Span first) implements Defect {}

  /** An entry's {@code source} is an object of no kind that the client can fetch. */
  record UnknownSource(@Override Span span, Collection<String> kinds) implements Defect {}

  /** An entry with {@code strict: false} names components although the plugin has a manifest. */
  record TwoManifests(@Override Span span, String key) implements Defect {}

  /**
   * A path that the client rejects or skips.
   *
   * @param component null for an entry's {@code source}
   * @param corrections the paths that would work in its place; empty if none is certain
   * @param isInList whether several paths can stand in its place as they are
   */
  record BadPath(
      @Nullable Component component,
      Node.Text path,
      PathProblem problem,
      List<String> corrections,
      boolean isInList)
      implements Defect {
    @Override
    public Span span() {
      return path.span();
    }
  }

  /** Why a path does not work. */
  enum PathProblem {
    NO_LEADING_DOT,
    WRONG_EXTENSION,
    BACKSLASH,
    LEAVES_ROOT,
    GLOB,
    MISSING,
    SKILL_FILE
  }
}
