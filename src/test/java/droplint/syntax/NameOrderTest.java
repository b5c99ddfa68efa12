package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NameOrderTest {
  @Test
  void sortsAsIcuDoes() {
    List<String> sorted =
        List.of(
            "_x", ".x", "1", "a", "A", "a b", "a_c", "a-c", "a:b", "a10", "a2", "ab", "e", "é", "f",
            "Zed", "배포");
    List<String> names = new ArrayList<>(sorted);
    Collections.shuffle(names, new Random(1));
    names.sort(Comparator.comparing(NameOrder::key));
    assertThat(names).isEqualTo(sorted);
  }
}
