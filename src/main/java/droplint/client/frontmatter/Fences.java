package droplint.client.frontmatter;

import droplint.client.Launch;
import droplint.syntax.Frontmatter;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the frontmatter that an author meant in a file where the client sees none. */
final class Fences {
  /** Enough for any real block; the rest of a long file is body. */
  private static final int LINES_SEARCHED = 200;

  private static final String SHORT_FENCE = "--";

  private final Launch launch;
  private final Source source;
  private final KeySet file;
  private final List<Span> lines;

  private Fences(Launch launch, Source source, KeySet file) {
    this.launch = launch;
    this.source = source;
    this.file = file;
    this.lines = Lines.of(new Span(source, 0, source.text().length()), LINES_SEARCHED);
  }

  static @Nullable NotRecognized check(Launch launch, Source source, KeySet file) {
    if (!source.encoding().isUtf16() && !source.text().contains(SHORT_FENCE)) {
      return null;
    }
    return new Fences(launch, source, file).diagnose();
  }

  private @Nullable NotRecognized diagnose() {
    int opening = firstAfterPreamble();
    boolean isShort = opening < lines.size() && isShortFence(opening);
    boolean hasFence = isShort || (opening < lines.size() && isFence(opening));
    int first = hasFence ? opening + 1 : opening;
    int closing = first;
    while (closing < lines.size() && !isFence(closing) && !(isShort && isShortFence(closing))) {
      closing++;
    }
    List<String> keys =
        startsWithKey(first)
            ? Lines.knownKeys(lines.subList(first, closing), file.known(launch.data()))
            : List.of();
    if (source.encoding().isUtf16()) {
      return fault(Span.firstLine(source), NotRecognized.Reason.UTF_16, keys, List.of());
    }
    if (keys.isEmpty()) {
      return null;
    }
    Span line = lines.get(opening);
    if (!hasFence) {
      boolean isBlock = closing < lines.size() && holdsOnlyEntries(first, closing);
      return isBlock ? fault(line, NotRecognized.Reason.NO_OPENING_FENCE, keys, List.of()) : null;
    }
    if (closing == lines.size()) {
      return fault(line, NotRecognized.Reason.UNCLOSED, keys, List.of());
    }
    if (source.text().indexOf('\n') < 0) {
      String withLf = source.text().replace('\r', '\n');
      var whole = new Rewrite(new Span(source, 0, withLf.length()), withLf);
      return fault(line, NotRecognized.Reason.CR_LINE_ENDS, keys, List.of(whole));
    }
    if (!line.text().strip().equals(Frontmatter.FENCE)) {
      return fault(
          line,
          NotRecognized.Reason.WRONG_FENCE,
          keys,
          ifEnough(plainFences(line, lines.get(closing))));
    }
    if (opening > 0 || Lines.isIndented(line.text())) {
      return fault(
          line.narrowTo(Frontmatter.FENCE),
          NotRecognized.Reason.NOT_FIRST,
          keys,
          ifEnough(moveUp(line, lines.get(closing))));
    }
    return source.hasBom()
        ? fault(line, NotRecognized.Reason.BYTE_ORDER_MARK, keys, List.of())
        : null;
  }

  /** The first line that is not blank, a comment, a heading or the opening of a code block. */
  private int firstAfterPreamble() {
    boolean inComment = false;
    for (int index = 0; index < lines.size(); index++) {
      String line = Unicode.trim(lines.get(index).text());
      inComment |= line.startsWith("<!--");
      boolean wrapsFile = index == 0 && line.startsWith("```");
      if (!inComment && !line.isEmpty() && !line.startsWith("#") && !wrapsFile) {
        return index;
      }
      inComment &= !line.contains("-->");
    }
    return lines.size();
  }

  private boolean isFence(int index) {
    return Unicode.trim(lines.get(index).text()).startsWith(Frontmatter.FENCE);
  }

  private boolean isShortFence(int index) {
    return Unicode.trim(lines.get(index).text()).equals(SHORT_FENCE);
  }

  private boolean startsWithKey(int from) {
    for (Span line : lines.subList(Math.min(from, lines.size()), lines.size())) {
      if (!line.text().isBlank() && !line.text().startsWith("#")) {
        return !Lines.keyOf(line.text()).isEmpty();
      }
    }
    return false;
  }

  private boolean holdsOnlyEntries(int from, int to) {
    for (Span line : lines.subList(from, to)) {
      if (Lines.keyOf(line.text()).isEmpty() && !Lines.isIndented(line.text())) {
        return false;
      }
    }
    return true;
  }

  private static List<Rewrite> plainFences(Span opening, Span closing) {
    return Lines.keyOf(opening.text().replace("-", "").strip()).isEmpty()
        ? List.of(new Rewrite(opening, Frontmatter.FENCE), new Rewrite(closing, Frontmatter.FENCE))
        : List.of();
  }

  /** Drops the blanks above the block, and puts any comment there below it. */
  private List<Rewrite> moveUp(Span opening, Span closing) {
    var above = new Span(source, 0, opening.narrowTo(Frontmatter.FENCE).start());
    String kept = Unicode.trim(above.text());
    if (kept.startsWith("```")) {
      return List.of();
    }
    var removal = new Rewrite(above, "");
    return kept.isEmpty()
        ? List.of(removal)
        : List.of(removal, new Rewrite(closing.atEnd(), source.lineEnd() + kept));
  }

  private List<Rewrite> ifEnough(List<Rewrite> rewrites) {
    Frontmatter after =
        Frontmatter.parse(Rewrite.applied(source, rewrites), launch.documents().dialect());
    return after.keys().entries().isEmpty() ? List.of() : rewrites;
  }

  private NotRecognized fault(
      Span span, NotRecognized.Reason reason, List<String> keys, List<Rewrite> rewrites) {
    return new NotRecognized(
        span, reason, file, keys, rewrites, Lines.grantPermissions(launch.data(), keys));
  }
}
