package droplint.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.Origin;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;

class VariableTest {
  @Test
  void readsEverySpellingOfANumber() {
    for (String value : List.of("80000", " 80000 ", "80,000", "80_000", "8e4", "0.8E5")) {
      assertThat(variable(value).number()).as(value).isEqualTo(80_000);
    }
  }

  @Test
  void findsNoNumberInOtherText() {
    for (String value : List.of("", "0", "-1", "abc")) {
      assertThat(variable(value).leadingNumber()).as(value).isZero();
    }
  }

  @Test
  void setsTrailingTextApart() {
    assertThat(variable("80k").number()).isZero();
    assertThat(variable("80k").leadingNumber()).isEqualTo(80);
    assertThat(variable("80k").afterNumber()).isEqualTo("k");
  }

  @Property(seed = "1")
  void anyTextSplitsIntoANumberAndTheRest(
      @ForAll @Chars({'0', '9', ',', '_', '.', 'e', 'k', ' '}) String value) {
    assertThat(variable(value).leadingNumber()).isNotNegative();
    assertThat(value.strip()).endsWith(variable(value).afterNumber());
  }

  private static Variable variable(String value) {
    return new Variable("LIMIT", value, new Origin.InEnvironment("LIMIT"), null);
  }
}
