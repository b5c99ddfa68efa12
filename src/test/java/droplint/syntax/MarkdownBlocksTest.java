package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A text of several windows reads as its parts do. */
class MarkdownBlocksTest {
  private static final int COPIES = 20_000;

  @Test
  void blocksThatCrossAWindowKeepTheirMeaning() {
    Span body = repeat("```\n@code\n\n@code\n```\n\n<!--\n@comment\n\n-->\n> quote\n@prose\n\n");
    assertThat(importsIn(body)).hasSize(COPIES).containsOnly("prose");
    assertThat(new BlockComments(body).comments().stream().map(Span::text))
        .hasSize(COPIES)
        .containsOnly("<!--\n@comment\n\n-->");
  }

  @Test
  void aListMayBeLongerThanAWindow() {
    Span body = repeat("- item\n\n  ```\n  @code\n  ```\n\n  > @quote\n");
    assertThat(importsIn(body)).hasSize(COPIES).containsOnly("quote");
  }

  @Test
  void soMayAParagraph() {
    assertThat(importsIn(repeat("`@code` and @prose\n"))).hasSize(COPIES).containsOnly("prose");
  }

  private static Span repeat(String part) {
    Source source = Source.of(Path.of("CLAUDE.md"), part.repeat(COPIES));
    return new Span(source, 0, source.text().length());
  }

  private static List<String> importsIn(Span body) {
    return ImportScanner.scan(Markdown.parse(body), "").stream().map(AtPath::path).toList();
  }
}
