package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class ReadingTest {
  private static List<Reading> readings(String text) {
    return Reading.at(Source.of(Path.of("CLAUDE.md"), text), 0);
  }

  private static List<String> described(String text) {
    return readings(text).stream().map(reading -> reading.form() + " " + reading.path()).toList();
  }

  @Test
  void shedsWhatBelongsToTheSentence() {
    assertThat(described("@a.md's,")).containsExactly("BARE a.md's,", "BARE a.md's", "BARE a.md");
    assertThat(described("@a.md#top")).containsExactly("BARE a.md");
  }

  @Test
  void keepsWhatBelongsToTheName() {
    assertThat(described("@my-docs/a_b.md.bak")).containsExactly("BARE my-docs/a_b.md.bak");
  }

  @Test
  void readsQuotesSpacesAndKeywords() {
    assertThat(described("@'a b'")).contains("QUOTED a b");
    assertThat(described("@a b c.md\nd.md")).containsExactly("BARE a", "SPACED a b c.md");
    assertThat(described("@include a.md")).contains("KEYWORD a.md");
  }

  @Property(seed = "1")
  void everyReadingIsAPathOnTheSignsLine(
      @ForAll @Chars({'@', '"', 'a', ' ', '\n', '#', '.', '/', '\\', '_', '를'}) String text) {
    for (Reading reading : readings("@" + text)) {
      assertThat(reading.path()).isNotEmpty();
      assertThat(reading.span().text()).startsWith("@").doesNotContain("\n");
    }
  }
}
