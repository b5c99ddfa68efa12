package droplint.client.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved tools given as file arguments, and the values of the length variable. */
class ToolListsTest {
  private static final String TOOL =
      "{\"description\": \"{{16385*x}}\", \"name\": \"a\", \"inputSchema\": {\"type\": \"object\"}}";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"jsonrpc\": \"2.0\", \"id\": 1, \"result\": {\"tools\": [\nTOOL]}}",
        "{\"tools\": [\nTOOL]}",
        "[\nTOOL]",
        "\nTOOL"
      })
  void eachShapeOfASavedReplyIsChecked(String shape) throws IOException {
    assertThat(findingsOn(shape.replace("TOOL", TOOL)))
        .containsExactly("error mcp-description-truncated reply.json:2:16402");
  }

  @Test
  void anotherKindOfToolListIsLeftAlone() throws IOException {
    assertThat(findingsOn("{\"tools\": [{\"name\": \"a\", \"input_schema\": {}}]}")).isEmpty();
  }

  @Test
  void aBrokenReplyIsReported() throws IOException {
    assertThat(findingsOn("data: {\"tools\": [" + TOOL + "]}"))
        .containsExactly("warning file-not-checked reply.json:1:1");
  }

  @ParameterizedTest
  @CsvSource({
    "' +20000 ', 20000",
    "99999999999999999999, 2147483647",
    "'20,000', 0",
    "20_000, 0",
    "20k, 0",
    "2e4, 0",
    "0x2000, 0",
    "20000.5, 0",
    "-5, 0",
    "+, 0"
  })
  void onlyPlainDigitsSetTheCap(String value, int cap) {
    assertThat(TextCaps.parse(value)).isEqualTo(cap);
  }

  private static List<String> findingsOn(String text) throws IOException {
    try (Sandbox sandbox = Sandbox.withGit()) {
      sandbox.write("reply.json", text);
      return sandbox.lint("reply.json", "--format", "json").findings();
    }
  }
}
