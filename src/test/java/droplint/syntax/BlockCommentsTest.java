package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockCommentsTest {
  private static BlockComments of(String text) {
    Source source = Source.of(Path.of("CLAUDE.md"), text);
    return new BlockComments(new Span(source, 0, source.text().length()));
  }

  @Test
  void aCommentThatOpensABlockGoesWithTheLineEndsAfterIt() {
    assertThat(of("a\n\n  <!-- b\n\n# c --> \n\nd\n<!-- e --> f <!-- g -->\n").text())
        .isEqualTo("a\n\nd\n f \n");
    assertThat(of("a\r\n<!-- b -->\r\n\r\nc\r\n").text()).isEqualTo("a\nc\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a <!-- b -->\r\nc",
        "- a\n  <!-- b -->",
        "> <!-- b -->",
        "```\n<!-- b -->\n```",
        "    <!-- b -->",
        "<div>\n<!-- b -->\n</div>",
        "<!-- b\r\n\r\nc"
      })
  void anyOtherCommentStays(String text) {
    assertThat(of(text).text()).isEqualTo(text);
  }

  @Test
  void aByteOrderMarkProtectsOnlyTheFirstComment() {
    assertThat(of("\uFEFF<!-- a -->\n<!-- b -->").comments())
        .extracting(Span::text)
        .containsExactly("<!-- b -->");
  }

  @Test
  void aFenceOrCommentMaySpanManyWindows() {
    String lines = "a\n".repeat(MarkdownBlocks.WINDOW * 2);
    assertThat(of("```\n" + lines + "<!-- b -->\n```").comments()).isEmpty();
    assertThat(of("<!--\n" + lines + "-->\nb").text()).isEqualTo("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"- a\n", "> - a\n", "- ", "\n"})
  @Timeout(30)
  void fourMebibytesOfMarkupAreRead(String unit) {
    String text = unit.repeat((4 << 20) / unit.length()) + "\n\n<!-- b -->";
    assertThat(of(text).comments()).extracting(Span::text).containsExactly("<!-- b -->");
  }

  @Property(seed = "41", tries = 300)
  void whereAWindowEndsMakesNoDifference(
      @ForAll("markdown") String text, @ForAll @IntRange(min = 2, max = 60) int room) {
    String lead = "x".repeat(MarkdownBlocks.WINDOW - room) + "\n\n";
    assertThat(of(lead + text).text().substring(lead.length())).isEqualTo(of(text).text());
  }

  @Property(seed = "42")
  void onlyCommentsAndWhiteSpaceAreRemoved(@ForAll("markdown") String text) {
    BlockComments stripped = of(text);
    var rest = new StringBuilder(text);
    for (Span comment : stripped.comments()) {
      assertThat(comment.text()).startsWith("<!--").endsWith("-->");
      rest.replace(comment.start(), comment.end(), " ".repeat(comment.text().length()));
    }
    assertThat(stripped.text()).isEqualToIgnoringWhitespace(rest);
  }

  @Provide
  Arbitrary<String> markdown() {
    return Arbitraries.of(
            "a",
            "\n",
            "\n",
            "\r\n",
            "\n\n",
            "  ",
            "- ",
            "1. ",
            "> ",
            "```",
            "<div>",
            "<!--",
            "-->",
            "\n<!-- b -->",
            "[c]: d\n",
            "===")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }
}
