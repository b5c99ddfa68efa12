package droplint.client.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import java.text.Normalizer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class SentTextTest {
  @Test
  void normalisesAndDropsInvisibleCharacters() {
    assertThat(cleaned("…e\u0301\u200B\uE000\u0378ﬁ").value()).isEqualTo("...éfi");
  }

  @Test
  void keepsEmojiThatAreNewerThanJava() {
    String shakingFace = Character.toString(0x1FAE8);
    assertThat(cleaned(shakingFace).value()).isEqualTo(shakingFace);
  }

  @Test
  void findsTheCutThroughEscapesAndNormalisation() {
    var written = (Node.Text) Json.parse("\"\\u200b…\\n\\\"kept|lost\"");
    assertThat(SentText.cleaned(written).spanFrom(9).text()).isEqualTo("|lost");
    assertThat(SentText.raw(written).spanFrom(8).text()).isEqualTo("|lost");
  }

  @Property(seed = "1")
  void agreesWithNormalisingTheWhole(
      @ForAll
          @Chars({'a', 'e', '…', '\u0301', '\u0323', 'ㄱ', 'ㅏ', '\u11A8', '가', 'ｶ', 'ﾞ', 'ো', 'া'})
          @StringLength(max = 40)
          String text) {
    assertThat(cleaned(text).value()).isEqualTo(Normalizer.normalize(text, Normalizer.Form.NFKC));
  }

  private static SentText cleaned(String text) {
    return SentText.cleaned((Node.Text) Json.parse(JsonWriter.compact(text)));
  }
}
