package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class MentionScannerTest {
  private static List<AtPath> scan(String text) {
    var whole = new Span(Source.of(Path.of("digest.md"), text), 0, text.length());
    return MentionScanner.scan(whole, AtPath.signsIn(whole));
  }

  @Test
  void cutsAWordBackToItsLastAsciiLetterOrDigit() {
    assertThat(scan("@a.json. @b.md를 @c.md:10 @설계 @d/"))
        .extracting(AtPath::path)
        .containsExactly("a.json", "b.md", "c.md:10", "d");
  }

  @Test
  void needsASpaceOrACjkSentenceEnd() {
    assertThat(scan("**@a** (@b) 詳細。@c。@d ```\n@e"))
        .extracting(AtPath::path)
        .containsExactly("c。@d", "e");
  }

  @Test
  void putsQuotedMentionsFirstAndSplitsOffFragments() {
    assertThat(scan("@a#L1-2 @\"b c#L3\" @\"open"))
        .extracting(mention -> mention.path() + "|" + mention.fragment())
        .containsExactly("b c|L3", "a|L1-2");
  }

  @Property(seed = "1")
  void everyMentionIsSpeltInItsSpan(
      @ForAll @Chars({'@', '"', 'a', ' ', '\n', '#', '.', '。', '\\'}) String text) {
    for (AtPath mention : scan(text)) {
      assertThat(mention.span().text())
          .startsWith("@")
          .contains(mention.path())
          .matches("(?s).*[a\"]");
    }
  }
}
