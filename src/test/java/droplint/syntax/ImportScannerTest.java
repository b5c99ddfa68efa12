package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ImportScannerTest {
  private static Span whole(String text) {
    Source source = Source.of(Path.of("CLAUDE.md"), text);
    return new Span(source, 0, source.text().length());
  }

  private static List<String> paths(String text, String forgiven) {
    return ImportScanner.scan(Markdown.parse(whole(text)), forgiven).stream()
        .map(AtPath::path)
        .distinct()
        .toList();
  }

  private static Markdown.Place placeOfSign(String text) {
    return Markdown.parse(whole(text)).placeOf(text.indexOf('@'));
  }

  @Test
  void readsPathsUpToSpaceOrBackslash() {
    assertThat(paths("@a\\ b.md @c.md#top @d\\e.md\u3000@~/f", ""))
        .containsExactly("a b.md", "c.md", "d", "~/f");
  }

  @Test
  void needsTheStartOfARunOrASpace() {
    assertThat(paths("(@a) x@b \\@c |@d| **e**@f \\*@g &amp;@h", "")).containsExactly("f", "g");
  }

  @Test
  void needsAPlainFirstCharacter() {
    assertThat(paths("@é @\"a\" @$X/a @/ @~a @-a @./é", "")).containsExactly("-a", "./é");
  }

  @Test
  void forgivesPunctuationAfterMarkdownOnly() {
    assertThat(paths("@a.MD). @b.json.", ".)")).containsExactly("a.MD", "b.json.");
    assertThat(paths("@a.md.", "")).containsExactly("a.md.");
  }

  @Test
  void scansAListItemRawBeforeItsRuns() {
    assertThat(paths("- **@a** `x @b y`\n\n  ```\n  @c\n  ```\n", "")).containsExactly("b", "a");
  }

  @Test
  void tellsWhereASignStands() {
    assertThat(placeOfSign("> [@a](b)")).isEqualTo(Markdown.Place.TEXT);
    assertThat(placeOfSign("<!-- c --> @a")).isEqualTo(Markdown.Place.TEXT);
    assertThat(placeOfSign("[a](@b)")).isEqualTo(Markdown.Place.LINK_TARGET);
    assertThat(placeOfSign("<div>\n@a")).isEqualTo(Markdown.Place.HTML_BLOCK);
    assertThat(List.of("[**`@a`**](b)", "<div>\n`@a`", "<pre>\n@a", "~~x @a~~", "    @a"))
        .allMatch(text -> placeOfSign(text) == Markdown.Place.QUOTED);
  }

  @Test
  void refusesTextsPastTheLimits() {
    assertThat(
            List.of("[".repeat(100_000), "> ".repeat(70), "- ".repeat(70), "a\n".repeat(1_000_001)))
        .allMatch(text -> Markdown.parse(whole(text + "@a")) == null);
  }

  @Test
  void readsAFourMegabyteLine() {
    assertThat(paths("word ".repeat(800_000) + "@a.md", "")).containsExactly("a.md");
  }

  @Property(seed = "1", tries = 2000)
  void everyCandidateIsOneWordAtASign(@ForAll("markdown") String text) {
    for (AtPath candidate : ImportScanner.scan(Markdown.parse(whole(text)), ".)")) {
      assertThat(candidate.span().text().replace("\\ ", ""))
          .startsWith("@")
          .doesNotContainAnyWhitespaces();
      assertThat(candidate.span().text().replace("\\ ", " ")).startsWith("@" + candidate.path());
      assertThat(AtPath.signsIn(whole(text))).contains(candidate.span().start());
    }
  }

  @Provide
  Arbitrary<String> markdown() {
    return Arbitraries.of(
            "@", " @a.md", "b", " ", "\t", "\n", "\r\n", "\n\n", "- ", "> ", "#", "*", "_", "`",
            "```", "~~", "[", "](", ")", "![", "<!--", "-->", "<div>", "\\ ", "\\*", ".", "é", "😀",
            "&amp;")
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }
}
