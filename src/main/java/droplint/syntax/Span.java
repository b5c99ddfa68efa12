package droplint.syntax;

import droplint.workspace.Source;
import java.nio.file.Path;

/** A stretch of a file, in UTF-16 offsets into {@link Source#text}; the end is exclusive. */
public record Span(Source source, int start, int end) {
  /** Where a finding about a whole file goes. */
  public static Span firstLine(Source source) {
    return new Span(source, 0, source.endOfLine(1));
  }

  /** Stands for a file, link or folder whose text is not shown. */
  public static Span of(Path path) {
    return new Span(Source.unread(path), 0, 0);
  }

  public Path path() {
    return source.path();
  }

  public String text() {
    return source.text().substring(start, end);
  }

  public int line() {
    return source.line(start);
  }

  public int column() {
    return source.column(start);
  }

  /** The part of this span between two offsets from its start. */
  public Span slice(int from, int to) {
    return new Span(source, start + from, start + to);
  }

  /** The first occurrence of some text in this span; the whole span if it is spelt otherwise. */
  public Span narrowTo(String part) {
    int at = text().indexOf(part);
    return at < 0 ? this : slice(at, at + part.length());
  }

  /** The empty span where this one begins, for inserting before it. */
  public Span atStart() {
    return new Span(source, start, start);
  }

  /** The empty span where this one ends, for inserting after it. */
  public Span atEnd() {
    return new Span(source, end, end);
  }
}
