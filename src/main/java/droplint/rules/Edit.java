package droplint.rules;

import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;

/** One change to one file. */
public sealed interface Edit {
  /** The file that changes. */
  Path path();

  /** Replaces a stretch of text; an empty span inserts. Line ends are written as given. */
  record Replace(Span span, String text) implements Edit {
    @Override
    public Path path() {
      return span.path();
    }
  }

  /** Writes a file that does not exist yet. */
  record Create(@Override Path path, String text) implements Edit {}

  /** Moves a file or folder to a name that is free. */
  record Move(@Override Path path, Path to) implements Edit {}

  /** Adds a symbolic link with a relative target. */
  record Link(@Override Path path, Path target) implements Edit {}

  /** Puts a regular file where a symbolic link is. */
  record ReplaceLink(@Override Path path, String text) implements Edit {}

  /** Saves the same text as UTF-8 without a byte order mark. */
  record SaveAsUtf8(Source source) implements Edit {
    @Override
    public Path path() {
      return source.path();
    }
  }

  /** Turns every CRLF into LF. */
  record SaveWithLf(Source source) implements Edit {
    @Override
    public Path path() {
      return source.path();
    }
  }

  /** Sets the executable bits. */
  record MakeExecutable(@Override Path path) implements Edit {}
}
