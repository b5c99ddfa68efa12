package droplint.report;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {"env": {"A": "abc", "B": 80000}, "x": "y"}  | {"env": {"A": "***", "B": 80000}, "x": "y"}
      {"env": {"DB_PASS": 1234}}                   | {"env": {"DB_PASS": ****}}
      {"headers": {"A": "Bearer ${TOKEN}"}}        | {"headers": {"A": "*******${TOKEN}"}}
      {"env": {"A": "abc, "B": "def"}}             | {"env": {"A": "*****"*"**"******
      {'env': {'A': 'abc'}}                        | {'env': {'A': *****}}
      {"env": {"A": abc:def}}                      | {"env": {"A": ***:***}}
      "url": "https://me:abc@host/?key=def"        | "url": "https://me:***@host/?key=***"
      "args": ["--token", "abc", "x"]              | "args": ["--token", "***", "x"]
      "command": "API_KEY=abc run"                 | "command": "API_KEY=*** run"
      "apiKeyHelper": "echo sk-ant-abcdef"         | "apiKeyHelper": "echo sk-**********"
      "url": "https://host/services/T0/B0/abc"     | "url": "https://host/******************"
      "url": "https://host/v1/mcp"                 | "url": "https://host/v1/mcp"
      Set the env: it matters.                     | Set the env: it matters.
      """)
  void masksValuesAndKeepsNames(String text, String shown) {
    assertThat(Secrets.masked(text)).isEqualTo(shown);
  }

  @Test
  void masksAnIndentedYamlBlock() {
    assertThat(Secrets.masked("a:\r\n  env:\r\n    A: abc\r\n  b: c\r\n"))
        .isEqualTo("a:\r\n  env:\r\n    A: ***\r\n  b: c\r\n");
  }

  @Property(seed = "1", tries = 2000)
  void keepsLengthAndLines(
      @ForAll @Chars({'{', '}', '[', '"', '\\', ':', ',', ' ', '\n', 'a', '$'}) String tail) {
    String text = "env:" + tail;

    assertThat(Secrets.masked(text).replaceAll("[^\n]", "x"))
        .isEqualTo(text.replaceAll("[^\n]", "x"));
  }
}
