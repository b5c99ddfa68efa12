package droplint.client.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.ClientData;
import droplint.client.Release;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GroupMatcherTest {
  private static GroupMatcher matcher(String text) {
    return new GroupMatcher(text, new ClientData(ClientData.newestRelease()));
  }

  @Test
  void comparesAListExactlyAndSearchesWithAnExpression() {
    assertThat(matcher("Edit , Write").matches("Write")).isTrue();
    assertThat(matcher("Edit").matches("NotebookEdit")).isFalse();
    assertThat(matcher("Edit$").matches("NotebookEdit")).isTrue();
    assertThat(matcher("^(?!Read$).*").matches("Read")).isFalse();
    assertThat(matcher("(?<!Notebook)Edit").matches("NotebookEdit")).isFalse();
  }

  @Test
  void aCommaSeparatesNamesOnlyOnLaterReleases() {
    var old = new GroupMatcher("Edit,Write", new ClientData(new Release(2, 1, 190)));
    assertThat(old.matches("Write")).isFalse();
  }

  @Test
  void followsJavaScriptWhereJavaDiffers() {
    assertThat(List.of("(?i)x", "a++", "(?>a)", "*a", "**", "a{2,1}", "[z-a]", "(a", "a)", "a\\"))
        .noneMatch(text -> matcher(text).isValid());
    assertThat(List.of("a{", "a{,2}", "[]", "[^]", "\\y", "[[]", "a]", "(?<a_b>x)", "\\p{L"))
        .allMatch(text -> matcher(text).isValid());
  }

  @Test
  @Timeout(5)
  void answersForABacktrackingExpression() {
    GroupMatcher matcher = matcher("(.*)*(.*)*(.*)*!");
    assertThat(matcher.matches("ListMcpResourcesTool")).isFalse();
    assertThat(matcher.isTooCostly()).isFalse();
  }

  @Test
  @Timeout(5)
  void givesUpOnDeepRepetition() {
    GroupMatcher matcher = matcher("(".repeat(30) + ".?" + "){60}".repeat(30) + "!");
    assertThat(matcher.matches("Write")).isTrue();
    assertThat(matcher.isTooCostly()).isTrue();
  }

  @Property(seed = "1")
  void agreesWithJavaOnWhatTheDialectsShare(
      @ForAll("expressions") String expression,
      @ForAll @Chars({'a', 'b', '_'}) @StringLength(max = 6) String name) {
    Expression parsed = ExpressionParser.parse(expression);
    assertThat(new Expression.Run().finds(parsed, name))
        .isEqualTo(Pattern.compile(expression).matcher(name).find());
  }

  @Property(seed = "1")
  void membersAreSpeltWhereTheyStart(
      @ForAll
          @Chars({'a', '|', '(', ')', '[', ']', '\\', '{', '1', '?', '-', '<', 'x', ' '})
          @StringLength(max = 10)
          String text) {
    for (GroupMatcher.Member member : matcher(text).members()) {
      assertThat(text.substring(member.start())).startsWith(member.text());
    }
  }

  @Provide
  Arbitrary<String> expressions() {
    return Arbitraries.of(
            "a",
            "b+",
            ".",
            "[^a]",
            "\\w?",
            "(a|b_)*",
            "(?:ab){1,2}",
            "(?=a)",
            "(?!b)",
            "(?<=a)",
            "^",
            "$",
            "\\b",
            "|")
        .list()
        .ofMaxSize(6)
        .map(pieces -> String.join("", pieces));
  }
}
