package droplint.syntax;

import static droplint.testing.Fuzzing.check;
import static droplint.testing.Fuzzing.checkInside;

import droplint.testing.Fuzzing;
import droplint.workspace.Source;
import java.util.List;

/** Markdown with its comments, imports and mentions, and the readings of each {@code @}. */
public final class MarkdownFuzzer {
  private MarkdownFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Source source = Fuzzing.sourceOf(input);
    var body = new Span(source, 0, source.text().length());
    Markdown markdown = Markdown.parse(body);
    if (markdown != null) {
      markdown.runs().forEach(Fuzzing::checkInside);
      ImportScanner.scan(markdown, ".,;").forEach(MarkdownFuzzer::checkReference);
    }
    var stripped = new BlockComments(body);
    stripped.comments().forEach(Fuzzing::checkInside);
    check(stripped.text().length() <= source.text().length(), "removing comments adds nothing");
    List<Integer> signs = AtPath.signsIn(body);
    MentionScanner.scan(body, signs).forEach(MarkdownFuzzer::checkReference);
    for (int sign : signs) {
      Reading.at(source, sign).forEach(reading -> checkInside(reading.span()));
    }
  }

  private static void checkReference(AtPath reference) {
    checkInside(reference.span());
    check(reference.span().text().startsWith("@"), "a reference starts at its sign");
  }
}
