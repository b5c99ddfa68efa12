package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One file's text as its author sees it, with the facts that decide how Claude Code reads it. */
public final class Source {
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char REPLACEMENT = '\uFFFD';

  private final Path path;
  private final Path realPath;
  private final String text;
  private final Encoding encoding;
  private final boolean hasBom;
  private final int byteCount;
  private int @Nullable [] lineStarts;

  private Source(
      Path path, Path realPath, String text, Encoding encoding, boolean hasBom, int byteCount) {
    this.path = path;
    this.realPath = realPath;
    this.text = text;
    this.encoding = encoding;
    this.hasBom = hasBom;
    this.byteCount = byteCount;
  }

  public static Source decode(Path path, byte[] bytes) {
    return decode(path, path, bytes);
  }

  static Source decode(Path path, Path realPath, byte[] bytes) {
    Encoding encoding = Encoding.suggestedBy(bytes);
    String text = new String(bytes, encoding.charset());
    if (!encoding.isUtf16()
        && text.indexOf(REPLACEMENT) >= 0
        && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      encoding = Encoding.INVALID_UTF_8;
    }
    boolean hasBom = !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK;
    return new Source(
        path, realPath, hasBom ? text.substring(1) : text, encoding, hasBom, bytes.length);
  }

  public static Source of(Path path, String text) {
    return decode(path, text.getBytes(UTF_8));
  }

  /** Stands for a file whose text is out of reach or of no interest. */
  public static Source unread(Path path) {
    return new Source(path, path, "", Encoding.UTF_8, false, 0);
  }

  /** The absolute path by which the file was reached; links in it are not resolved. */
  public Path path() {
    return path;
  }

  /** Where the text really is. For an unread file, the name itself, even if it is a link. */
  public Path realPath() {
    return realPath;
  }

  /** The text without its byte order mark. Line ends are as saved. */
  public String text() {
    return text;
  }

  public Encoding encoding() {
    return encoding;
  }

  public boolean hasBom() {
    return hasBom;
  }

  public int byteCount() {
    return byteCount;
  }

  /** The bytes of {@code newText}, saved the way this file is. */
  public byte[] encode(String newText) {
    return (hasBom ? BYTE_ORDER_MARK + newText : newText).getBytes(encoding.charset());
  }

  /** The line end that inserted text should use. */
  public String lineEnd() {
    int first = text.indexOf('\n');
    return first > 0 && text.charAt(first - 1) == '\r' ? "\r\n" : "\n";
  }

  /** The line that holds an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset in UTF-16 units, from 1. */
  public int column(int offset) {
    return offset - startOfLine(line(offset)) + 1;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  public int startOfLine(int line) {
    return lineStarts()[line - 1];
  }

  /** The offset of a line's end, before its CR or LF. */
  public int endOfLine(int line) {
    int start = startOfLine(line);
    int end = line < lineCount() ? startOfLine(line + 1) : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return end;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = new int[16];
      int count = 1;
      for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = at + 1;
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }
}
