package droplint.client.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PlaceholderTest {
  private static final Pattern EXPANDED = Pattern.compile("\\$\\{[A-Za-z_]\\w*(:-[^}]*)?}");

  @Test
  void tellsTheFormsApart() {
    assertThat(read("${A} ${b_1:-x:-y} $REGION/ ${env:X} ${user_config.key}"))
        .containsExactly(
            "BRACED A", "BRACED b_1", "BARE REGION", "FOREIGN env:X", "FOREIGN user_config.key");
  }

  @Test
  void keepsADefaultOutOfAForeignName() {
    assertThat(read("${KEY-hunter22} ${env:KEY:-hunter22}"))
        .containsExactly("FOREIGN KEY…", "FOREIGN env…");
  }

  @Test
  void passesOverPasswordsPricesAndOpenBraces() {
    assertThat(read("pa$SWORD $Secret $5 $2a$10$ABC ${} ${A")).isEmpty();
  }

  @Test
  void takesLinearTimeOnAHugeValue() {
    assertThat(read("${A:-".repeat(800_000))).isEmpty();
    assertThat(read("${ ".repeat(1_000_000) + "}")).hasSize(1);
  }

  @Property(seed = "1")
  void findsWhatTheClientExpands(
      @ForAll @Chars({'$', '{', '}', ':', '-', 'A'}) @StringLength(max = 200) String text) {
    assertThat(Placeholder.in(text))
        .filteredOn(found -> found.form() == Placeholder.Form.BRACED)
        .map(found -> text.substring(found.start(), found.end()))
        .isEqualTo(EXPANDED.matcher(text).results().map(match -> match.group()).toList());
  }

  private static List<String> read(String text) {
    return Placeholder.in(text).stream().map(found -> found.form() + " " + found.name()).toList();
  }
}
