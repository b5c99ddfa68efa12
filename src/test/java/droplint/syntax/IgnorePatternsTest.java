package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IgnorePatternsTest {
  private static boolean matches(String path, String... lines) {
    return IgnorePatterns.of(List.of(lines)).matches(path);
  }

  @ParameterizedTest
  @CsvSource({
    "*.ts, src/api/a.ts, true",
    "*.ts, a.tsx, false",
    "api, src/api/a.ts, true",
    "/api, src/api/a.ts, false",
    "src/api, lib/src/api/a.ts, false",
    "src/, src/a.ts, true",
    "src/, src, false",
    "src/*, src/api/a.ts, true",
    "src/**, src, false",
    "src/**/a.ts, src/a.ts, true",
    "src/**.ts, src/api/a.ts, false",
    "SRC/*.TS, src/A.ts, true",
    "**/*.yml, .github/ci.yml, true",
    "?.ts, ab.ts, false",
    "[a-c].ts, b.ts, true",
    "[!b].ts, b.ts, true",
    "[!b].ts, a.ts, false",
    "app/[id], app/[id]/a.ts, false",
    "app/\\[id\\], app/[id]/a.ts, true",
    "(shop), app/(shop)/a.ts, true",
    "./src, src/a.ts, false",
    "src//a.ts, src/a.ts, false",
    "'#a', '#a', false"
  })
  void oneLine(String line, String path, boolean expected) {
    assertThat(matches(path, line)).isEqualTo(expected);
  }

  @Test
  void aNegationTakesBackAFileButNothingInACoveredFolder() {
    assertThat(matches("a.test.ts", "*.ts", "!*.test.ts")).isFalse();
    assertThat(matches("a.test.ts", "!*.test.ts", "*.ts")).isTrue();
    assertThat(matches("src/a.test.ts", "src", "!*.test.ts")).isTrue();
  }

  @Test
  @Timeout(10)
  void manyStarsDoNotBacktrack() {
    assertThat(matches("a".repeat(250), "*a".repeat(100) + "b")).isFalse();
    assertThat(matches("a/".repeat(100) + "a", "**/a/".repeat(50) + "b")).isFalse();
  }

  @Property(seed = "11")
  void theIndexAgreesWithTryingEveryPath(
      @ForAll("lines") List<String> lines, @ForAll("paths") List<String> paths) {
    IgnorePatterns patterns = IgnorePatterns.of(lines);
    assertThat(patterns.matchesAny(PathIndex.of(paths, "")))
        .isEqualTo(paths.stream().anyMatch(patterns::matches));
  }

  @Property(seed = "12")
  void anIndexCanBeMovedBelowAFolderAndBack(
      @ForAll("lines") List<String> lines, @ForAll("paths") List<String> paths) {
    IgnorePatterns patterns = IgnorePatterns.of(lines);
    List<String> below = paths.stream().map(path -> "a/" + path).toList();
    assertThat(patterns.matchesAny(PathIndex.of(below, "a/").under("a/")))
        .isEqualTo(below.stream().anyMatch(patterns::matches));
  }

  @Property(seed = "13")
  void aNameMatchesAsItsRegularExpressionDoes(
      @ForAll("nameGlobs") String glob, @ForAll("names") String name) {
    String regex = "(?i)" + glob.replace(".", "\\.").replace("?", ".").replace("*", ".*");
    assertThat(matches(name, glob)).isEqualTo(name.matches(regex));
  }

  @Provide
  Arbitrary<String> nameGlobs() {
    return joined(Arbitraries.of("a", "B", ".", "*", "?", "[ab]", "[a-c]"), "", 5);
  }

  @Provide
  Arbitrary<String> names() {
    return joined(Arbitraries.of("a", "b", "A", "c", ".d"), "", 3);
  }

  @Provide
  Arbitrary<List<String>> paths() {
    return joined(names(), "/", 3).list().ofMaxSize(6);
  }

  @Provide
  Arbitrary<List<String>> lines() {
    var parts = Arbitraries.of("a", "B", ".d", "/", "*", "**", "?", "[ab]", "[", "]", "\\", "!");
    return joined(parts, "", 5).list().ofMaxSize(3);
  }

  private static Arbitrary<String> joined(Arbitrary<String> parts, String separator, int most) {
    return parts.list().ofMinSize(1).ofMaxSize(most).map(list -> String.join(separator, list));
  }
}
