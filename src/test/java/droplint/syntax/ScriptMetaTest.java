package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ScriptMetaTest {
  private static final String OPENING = "export const meta = ";

  private static @Nullable Node parse(String script) {
    return ScriptMeta.parse(Source.of(Path.of("a.js"), script));
  }

  @Test
  void readsALiteralAfterComments() {
    Node meta =
        Objects.requireNonNull(
            parse(
                "#!/bin/node\n// a\n/* b */ "
                    + OPENING
                    + "{name: 'it\\'s', \"d\": `x\ny\\u{41}`, p: [{n: -1}, null,],}\nrun("));
    assertThat(meta.textAt("name")).isEqualTo("it's");
    assertThat(meta.textAt("d")).isEqualTo("x\nyA");
    assertThat(meta.itemsAt("p")).hasSize(2);
  }

  @Test
  void refusesAnythingComputed() {
    assertThat(
            List.of(
                "{a: 'b' + 'c'}",
                "{a: b}",
                "{a: b()}",
                "{a: `${b}`}",
                "{...a}",
                "{a: 1",
                "{a:" + "[".repeat(100_000)))
        .allMatch(literal -> parse(OPENING + literal) == null);
    assertThat(parse("const a = 1\n" + OPENING + "{}")).isNull();
  }

  @Property(seed = "1", tries = 2000)
  void endsAtTheClosingBrace(@ForAll("literals") String literal) {
    Node meta = parse(OPENING + "{" + literal);
    assertThat(meta == null || meta.span().text().endsWith("}")).isTrue();
  }

  @Provide
  Arbitrary<String> literals() {
    return Arbitraries.of(
            "a:", "a:'b'", "'", "`", "\\", "\\u", "\\u{", "1", "-", "{", "}", "}", "[", "]", ",",
            "/*", "//", "\n")
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }
}
