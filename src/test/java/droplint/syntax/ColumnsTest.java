package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnsTest {
  @Test
  void narrowCharactersTakeOne() {
    assertThat(List.of("a", "é", "e\u0301", "—", "…", "→", "❤", "ｱ", "\u0bbe"))
        .allMatch(text -> Columns.width(text) == 1);
  }

  @Test
  void wideCharactersAndSequencesTakeTwo() {
    assertThat(
            List.of(
                "가",
                "\u1112\u1161\u11ab",
                "語",
                "Ａ",
                "😀",
                "👍🏽",
                "☝🏽",
                "🇰🇷",
                "1\u20e3",
                "❤\ufe0f",
                "👨\u200d👩\u200d👧"))
        .allMatch(text -> Columns.width(text) == 2);
  }

  @Test
  void widthsAddUp() {
    assertThat(Columns.width("a가\u200bb😀😀\n")).isEqualTo(8);
  }
}
