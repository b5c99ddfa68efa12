package droplint.client.references;

import droplint.client.Release;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why an import does not bring its file, or brings more than its author may expect. */
public sealed interface ImportCause extends ReferenceCause {
  /**
   * Text joined to the end of the path is taken for part of the name.
   *
   * @param forgivenFrom the later release that drops this tail
   */
  record TrailingText(
      @Override Span span,
      @Override Path target,
      String tail,
      @Nullable Release forgivenFrom,
      @Nullable Rewrite rewrite)
      implements ImportCause {}

  /** The text names a file, in a way or a place that the client does not take for an import. */
  record NotParsed(@Override Span span, @Override Path target, Flaw flaw, @Nullable Rewrite rewrite)
      implements ImportCause {
    /** What hides the import. */
    public enum Flaw {
      HTML_BLOCK,
      LINK_TARGET,
      KEYWORD,
      QUOTES,
      BRACKETS,
      VARIABLE,
      RAW_SPACE,
      NO_SPACE_BEFORE,
      FIRST_CHARACTER,
      MARKUP_IN_PATH
    }
  }

  /** The path names nothing. */
  record Missing(@Override Span span, Absence absence, @Nullable Rewrite rewrite)
      implements ImportCause {
    @Override
    public Path target() {
      return absence.target();
    }
  }

  /** The file's extension is not on the client's list. */
  record ExtensionRefused(@Override Span span, @Override Path target, String extension)
      implements ImportCause {}

  /**
   * The target's content does not arrive as text.
   *
   * @param convertible the target, if its encoding is certain
   */
  record Unreadable(
      @Override Span span,
      @Override Path target,
      Reason reason,
      long bytes,
      int maxBytes,
      @Nullable Source convertible)
      implements ImportCause {
    /** What is wrong with the target. */
    public enum Reason {
      FOLDER,
      TOO_LARGE,
      UTF_16,
      INVALID_UTF_8
    }
  }

  /**
   * The importing file is itself at the greatest depth.
   *
   * @param route the imports that lead to it
   */
  record TooDeep(@Override Span span, @Override Path target, List<Span> route)
      implements ImportCause {}

  /** The target is outside the start folder. */
  record NeedsApproval(@Override Span span, @Override Path target, Path folder, Outlook outlook)
      implements ImportCause {
    /** When the target is lost. */
    public enum Outlook {
      /** Until it is approved. */
      WAITS,
      /** Always, since approval does not reach a nested file. */
      NEVER_LOADS,
      /** Only if a session starts in the folder. */
      SUPPOSED
    }
  }

  /** A rule with {@code paths} imports a file, which loads whatever the scope. */
  record EscapesScope(@Override Span span, @Override Path target) implements ImportCause {}

  /** The target loads whole, and is about as large as a mention may be, or larger. */
  record Large(@Override Span span, @Override Path target, int tokens, int mentionLimit)
      implements ImportCause {}
}
