package droplint.report;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineHashesTest {
  /** The value is what SARIF Multitool 5.7.0 inserts as RollingHashPartialFingerprints. */
  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void aLineHasTheHashThatMicrosoftsToolGivesIt(String lineEnd) {
    assertThat(hashesOf("Title\n\n  @./gone.md\nLast line".replace("\n", lineEnd)))
        .hasSize(4)
        .element(2)
        .isEqualTo("8ad928cc74409466:1");
  }

  /** The value is what GitHub's upload action expects in its own tests. */
  @Test
  void theEndOfAFileHasTheHashThatGithubGivesIt() {
    assertThat(hashesOf("Text.\n")).endsWith("c129715d7a2bc9a3:1");
  }

  @Test
  void equalHashesAreNumbered() {
    List<String> hashes = hashesOf("The same line.\n".repeat(20));

    assertThat(hashes.get(1)).isEqualTo(hashes.get(0).replace(":1", ":2"));
  }

  private static List<String> hashesOf(String text) {
    return LineHashes.of(Source.of(Path.of("CLAUDE.md"), text));
  }
}
