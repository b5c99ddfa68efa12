package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FrontmatterTest {
  private static final Frontmatter.Dialect NEWEST = new Frontmatter.Dialect(true, true, true);
  private static final Frontmatter.Dialect OLDEST = new Frontmatter.Dialect(false, false, false);

  private static Frontmatter parse(String text, Frontmatter.Dialect dialect) {
    return Frontmatter.parse(Source.of(Path.of("SKILL.md"), text), dialect);
  }

  private static @Nullable String read(String block, Frontmatter.Dialect dialect) {
    return parse("---\n" + block + "---\n", dialect).keys().textAt("k");
  }

  @Test
  void opensOnlyAtTheFirstCharacter() {
    assertThat(
            List.of(
                "\n---\nk: v\n---",
                "----\nk: v\n---",
                "---yaml\nk: v\n---",
                "---\rk: v\r---",
                "---\nk: v\n"))
        .allMatch(text -> parse(text, NEWEST).block() == null);
    assertThat(parse("\uFEFF---\nk: v\n---", NEWEST).block()).isNotNull();
    assertThat(parse("\uFEFF---\nk: v\n---", OLDEST).block()).isNull();
  }

  @Test
  void closesAtTheNextThreeDashesAnywhere() {
    Frontmatter cut = parse("--- \n\nk: a --- b\nl: c\n---\n", NEWEST);
    assertThat(cut.keys().textAt("k")).isEqualTo("a");
    assertThat(cut.body().text()).isEqualTo(" b\nl: c\n---\n");
  }

  @Test
  void repairsEveryLineOrNone() {
    assertThat(read("k: a #b\n", NEWEST)).isEqualTo("a");
    assertThat(read("k: a #b\nl: c: d\n", NEWEST)).isEqualTo("a #b");
    assertThat(read("k: >\n  a\nl: c: d\n", NEWEST)).isNull();
    assertThat(read("k: a\nl1: c: d\n", NEWEST)).isNull();
    assertThat(read("k: \"a\" # b\nl: c: d\n", NEWEST)).isEqualTo("a");
    assertThat(read("k: \"a\" # b\nl: c: d\n", OLDEST)).isEqualTo("\"a\" # b");
  }

  @Test
  void repairsCrlfOnlyWhereTheMeaningIsPlain() {
    assertThat(read("k: [a] [b]\r\n", NEWEST)).isEqualTo("[a] [b]");
    assertThat(read("k: [a] [b]\r\n", OLDEST)).isNull();
    assertThat(List.of("[a] b", "a: b #c", "*a", "\"a\" b: c", "{a"))
        .allMatch(value -> read("k: " + value + "\r\n", NEWEST) == null);
    assertThat(read("k: |-\r\n\ta\r\n", OLDEST)).isEqualTo("a");
  }

  @Test
  void spansPointIntoTheSavedFileAfterARepair() {
    Node keys = parse("---\nk: \"a\": \\b\nl:\n\t- c\n---\n", NEWEST).keys();
    Node repaired = Objects.requireNonNull(keys.get("k"));
    assertThat(repaired.span().text()).isEqualTo("\"a\": \\b");
    assertThat(ScalarPlace.from(repaired, 5).text()).isEqualTo("\\b");
    assertThat(keys.itemsAt("l").get(0).span().text()).isEqualTo("c");
  }

  @Test
  void aLimitIsNoFault() {
    Frontmatter deep = parse("---\nk: " + "[".repeat(1000) + "\n---\n", NEWEST);
    assertThat(deep.fault()).isNull();
    assertThat(deep.limitPassed()).contains("nests deeper");
  }

  @Property(seed = "1", tries = 3000)
  void keysAndFaultsLieInTheBlock(@ForAll("blocks") String block) {
    String text = "---\nk: " + block + "\n---\nbody";
    Frontmatter frontmatter = parse(text, NEWEST);
    assertThat(frontmatter.body().text()).isEqualTo("body");
    YamlTest.assertSpansHold(frontmatter.keys(), text);
    Yaml.Fault fault = frontmatter.fault();
    if (fault != null) {
      assertThat(frontmatter.keys().entries()).isEmpty();
      assertThat(fault.span().start()).isBetween(4, frontmatter.body().start());
    }
  }

  @Provide
  Arbitrary<String> blocks() {
    return YamlTest.texts();
  }
}
