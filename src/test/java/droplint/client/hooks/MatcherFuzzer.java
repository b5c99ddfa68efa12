package droplint.client.hooks;

import static droplint.testing.Fuzzing.check;

import droplint.client.ClientData;
import droplint.testing.Fuzzing;
import java.util.List;

/** A hook group's matcher, as a list of names or a regular expression. */
public final class MatcherFuzzer {
  private static final ClientData DATA = new ClientData(ClientData.newestRelease());
  private static final List<String> NAMES = List.of("", "Bash", "mcp__files__read_file2");

  private MatcherFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = Fuzzing.textOf(input);
    var matcher = new GroupMatcher(text, DATA);
    for (GroupMatcher.Member member : matcher.members()) {
      check(text.startsWith(member.text(), member.start()), "a member stands at its offset");
    }
    for (String name : NAMES) {
      boolean someBranch = false;
      for (GroupMatcher.Member member : matcher.members()) {
        someBranch |=
            member.expression() == null
                ? member.text().equals(name)
                : matcher.finds(member.expression(), name);
      }
      check(
          matcher.matches(name) == someBranch || matcher.admitsAll() || matcher.isTooCostly(),
          "a matcher matches what its members match");
    }
  }
}
