package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"a": 1, // why       | COMMENT              | 9
      {"a": 1} /* end */    | COMMENT              | 9
      {"a": [1,]}           | TRAILING_COMMA       | 8
      {"a": 1, }            | TRAILING_COMMA       | 7
      {"a": 1 "b": 2}       | MISSING_COMMA        | 8
      {"a": "C:\\dir"}      | BAD_ESCAPE           | 9
      {"a": "x\ty"}         | CONTROL_CHARACTER    | 8
      {'a': 1}              | WRONG_QUOTES         | 1
      {"a": “b”}            | WRONG_QUOTES         | 6
      {"a": 1}}             | TRAILING_TEXT        | 8
      {"a": 1               | UNEXPECTED_END       | 6
      {"a": True}           | UNEXPECTED_CHARACTER | 6
      """)
  void namesTheMistakeAndItsPlace(String text, JsonFault.Kind kind, int offset) {
    JsonFault fault = parse(text).fault();

    assertThat(fault.kind()).isEqualTo(kind);
    assertThat(fault.span().start()).isEqualTo(offset);
  }

  @Test
  void trailingCommasAreOfferedOnlyWhenTheyAreTheWholeFault() {
    assertThat(parse("{\"a\": [\",]\",],}").fault().trailingCommas())
        .extracting(Span::start)
        .containsExactly(11, 13);
    assertThat(parse("{\"a\": [1,], b}").fault().trailingCommas()).isEmpty();
  }

  @Property(seed = "1")
  void spansCoverWhatWasWritten(@ForAll String key, @ForAll String value) {
    String text = JsonWriter.pretty(Map.of(key, List.of(value, 1.5, true)));
    Node.Entry entry = parse(text).root().entries().get(0);

    assertThat(entry.keySpan().text()).isEqualTo(JsonWriter.compact(key));
    assertThat(entry.value().items())
        .extracting(item -> item.span().text())
        .containsExactly(JsonWriter.compact(value), "1.5", "true");
    Node.Text string = (Node.Text) entry.value().items().get(0);
    assertThat(Json.offsetOf(string, value.length())).isEqualTo(string.span().end() - 1);
  }

  @Property(seed = "1", tries = 3000)
  void anyTextGivesATreeOrAFaultInsideIt(
      @ForAll
          @StringLength(min = 1, max = 12)
          @Chars({'{', '}', '[', ']', '"', '\\', ':', ',', '1', '-', '/', 'u'})
          String text) {
    Json json = parse(text);

    assertThat(json.root() == null ? json.fault().span() : json.root().span())
        .satisfies(span -> assertThat(span.text()).isNotEmpty());
  }

  private static Json parse(String text) {
    return Json.parse(Source.of(Path.of("a.json"), text));
  }
}
