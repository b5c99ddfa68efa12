package droplint.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.nio.file.Path;

/** What the fuzz targets share. The checks are plain code, since they run millions of times. */
public final class Fuzzing {
  private Fuzzing() {}

  public static Source sourceOf(byte[] input) {
    return Source.decode(Path.of("input"), input);
  }

  public static String textOf(byte[] input) {
    return new String(input, UTF_8);
  }

  public static void check(boolean holds, String invariant) {
    if (!holds) {
      throw new AssertionError(invariant);
    }
  }

  public static void checkInside(int start, int end, String text) {
    check(0 <= start && start <= end && end <= text.length(), "a place lies inside its text");
  }

  public static void checkInside(Span span) {
    checkInside(span.start(), span.end(), span.source().text());
  }

  /** Checks the place of every key and value of a tree. */
  public static void checkInside(Node node) {
    checkInside(node.span());
    for (Node item : node.items()) {
      checkInside(item);
    }
    for (Node.Entry entry : node.entries()) {
      checkInside(entry.keySpan());
      checkInside(entry.value());
    }
  }
}
