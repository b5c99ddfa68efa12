package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BracesTest {
  @Test
  void groupsExpandInOrderAndNest() {
    assertThat(Braces.expand("{a,b}/*.{js, ts}", 4))
        .containsExactly("a/*.js", "a/*.ts", "b/*.js", "b/*.ts");
    assertThat(Braces.expand("{a,b{,c}}", 3)).containsExactly("a", "b", "bc");
  }

  @Test
  void anOpenBraceIsLiteralAndARangeIsNoRange() {
    assertThat(Braces.expand("*.{js,ts", 9)).containsExactly("*.{js,ts");
    assertThat(Braces.expand("{a..c}", 9)).containsExactly("a..c");
  }

  @Test
  @Timeout(10)
  void expansionIsBounded() {
    assertThat(Braces.expand("{a,b}{c,d}", 3)).isNull();
    assertThat(Braces.expand("{a,b}".repeat(10_000), 1000)).isNull();
    assertThat(Braces.expand("{".repeat(100_000) + "}".repeat(100_000), 1000)).isNull();
  }

  @Test
  void onlyCommasOutsideBracesSplit() {
    assertThat(Braces.split("a, *.{b,c},}d,")).containsExactly("a", " *.{b,c}", "}d", "");
  }

  @Property(seed = "21")
  void splittingLosesNothing(@ForAll("globs") String text) {
    assertThat(String.join(",", Braces.split(text))).isEqualTo(text);
  }

  @Property(seed = "22")
  void aSpellingHasNothingLeftToExpand(@ForAll("globs") String glob) {
    List<String> spellings = Braces.expand(glob, 10_000);
    assertThat(spellings)
        .isNotEmpty()
        .allSatisfy(one -> assertThat(Braces.expand(one, 1)).containsExactly(one));
  }

  @Provide
  Arbitrary<String> globs() {
    return Arbitraries.strings().withChars("{},a/ ").ofMaxLength(16);
  }
}
