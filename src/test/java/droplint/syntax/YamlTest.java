package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class YamlTest {
  private static Yaml parse(String text) {
    return Yaml.parse(Source.of(Path.of("a.yaml"), text));
  }

  private static Node value(String written) {
    return Objects.requireNonNull(Objects.requireNonNull(parse("k: " + written).root()).get("k"));
  }

  private static Yaml.Fault fault(String text) {
    return Objects.requireNonNull(parse(text).fault(), text);
  }

  @Test
  void typesScalarsByTheCoreSchema() {
    assertThat(
            Stream.of("yes", "2024-01-02", "1_000", "1.2.3", "tRue", "!x 12", "'1'")
                .map(YamlTest::value))
        .allMatch(Node.Text.class::isInstance);
    assertThat(
            Stream.of(
                    "0x1F", "0o17", "017", "1.50", "1e21", ".0000001", "-.inf", "True", "[a, ~, 1]")
                .map(text -> Scalars.asString(value(text))))
        .containsExactly("31", "15", "17", "1.5", "1e+21", "1e-7", "-Infinity", "true", "a,,1");
  }

  @Test
  void acceptsWhatSnakeYamlRefuses() {
    assertThat(
            Stream.of(
                    "\ta\tb",
                    "a\n \tb",
                    "\"a\\/b\"",
                    ", a",
                    "a\u0001\u0085b",
                    "|\n  \ta\n  b",
                    "[a?, :b]")
                .map(text -> Scalars.asString(value(text))))
        .containsExactly("a\tb", "a b", "a/b", ", a", "a\u0001\u0085b", "\ta\nb", "a?,:b");
  }

  @Test
  void refusesWhatSnakeYamlAccepts() {
    assertThat(
            Stream.of(
                    "k: \"a\nb\"", "k: \"a\"#c", "k: [a,\nb]", "k: a\n\tb", "k:\n>\n  a", "k: a\0")
                .map(text -> fault(text).span().start()))
        .containsExactly(6, 6, 7, 5, 3, 4);
  }

  @Test
  void mergesKeysThatTheMappingLacks() {
    Node root =
        Objects.requireNonNull(parse("a: &a {x: base, y: base}\nb:\n  <<: *a\n  x: own").root());
    assertThat(root.textAt("b", "x")).isEqualTo("own");
    assertThat(root.textAt("b", "y")).isEqualTo("base");
  }

  @Test
  void spansCountUtf16UnitsAndEndWithTheValue() {
    Node root = Objects.requireNonNull(parse("😀: 😀\nb:\n  - c # note\n\nd: >\n  e\n\n").root());
    assertThat(root.entries())
        .extracting(entry -> entry.value().span().text())
        .containsExactly("😀", "- c", ">\n  e");
  }

  @Test
  void leadsFromAValueBackToItsSpelling() {
    assertThat(
            Stream.of(
                "ab\n  cd",
                "\"a\\x62 \\n\\\n cd\"",
                "'a'' cd'",
                "&x !y ab cd",
                ">- # zz\n  ab\n\n  cd",
                "\"\\U0001F600 cd\""))
        .allSatisfy(
            written -> {
              Node scalar = value(written);
              assertThat(ScalarPlace.from(scalar, Scalars.asString(scalar).indexOf('c')).text())
                  .isEqualTo("cd");
            });
  }

  @Test
  @Timeout(20)
  void staysWithinItsLimits() {
    var bomb = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      bomb.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }
    assertThat(List.of(bomb.toString(), "[".repeat(100_000), "- ".repeat(100_000), "&a [*a]"))
        .allMatch(text -> fault(text).pastLimit());
    assertThat(value("word ".repeat(800_000) + "end").text()).hasSize(4_000_003);
  }

  @Property(seed = "1", tries = 3000)
  void givesATreeOrAFaultWithinTheText(@ForAll("texts") String text) {
    Yaml yaml = parse(text);
    Yaml.Fault fault = yaml.fault();
    Node root = yaml.root();
    assertThat(root == null || fault == null).isTrue();
    if (fault != null) {
      assertThat(fault.span().start()).isBetween(0, text.length());
    } else if (root != null) {
      assertSpansHold(root, text);
    }
  }

  static void assertSpansHold(Node node, String text) {
    assertThat(node.span().end()).isBetween(node.span().start(), text.length());
    for (int index = 0;
        node instanceof Node.Text scalar && index <= scalar.value().length();
        index++) {
      assertThat(ScalarPlace.from(node, index).start())
          .isBetween(node.span().start(), node.span().end());
    }
    node.items().forEach(item -> assertSpansHold(item, text));
    node.entries().forEach(entry -> assertSpansHold(entry.value(), text));
  }

  @Provide
  static Arbitrary<String> texts() {
    return Arbitraries.of(
            "k: ", "k: ", "\n", "\n  ", "\r\n", "\r", "\t", " ", "a", "😀", "- ", "? ", ":", "#",
            "\"", "'", "\\", "\\u", "\\U", "00", "F", "[", "]", "{", "}", ",", "&a ", "*a", "!",
            "%", "|", ">", "<<: ", "...")
        .list()
        .ofMaxSize(12)
        .map(parts -> String.join("", parts));
  }
}
