package droplint.client.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each script runs beside a plain {@code cat}, so printing the file shows as a duplicate. */
class PrintoutTest {
  @TestFactory
  Stream<DynamicTest> prints() {
    return Stream.of(
            "cat < brief.md",
            "cd \"$(dirname \"$0\")/..\" && cat brief.md",
            "cat \"${CLAUDE_PROJECT_DIR:-.}/brief.md\" 2>/dev/null || true",
            "if [ -f brief.md ]; then cat brief.md; fi",
            "find . -name brief.md -exec cat {} \\;",
            "find . -name brief.md | xargs cat",
            "find . -name brief.md | while read -r f; do echo \"$f\"; cat \"$f\"; done",
            "cat brief.md | jq -Rs '{hookSpecificOutput: {additionalContext: .}}'",
            "text=$(cat brief.md)\njq -n --arg t \"$text\" '{additionalContext: $t}'",
            "cat <<END\nRules:\n$(cat brief.md)\nEND",
            "bash -c 'cat \"$1\"' print brief.md")
        .map(script -> DynamicTest.dynamicTest(script, () -> assertThat(repeats(script)).isTrue()));
  }

  @TestFactory
  Stream<DynamicTest> doesNotPrint() {
    return Stream.of(
            "wc -l brief.md",
            "cat brief.md >&2",
            "cat brief.md | grep TODO",
            "# cat brief.md",
            "text=$(cat brief.md); echo \"${#text}\"",
            "text=$(cat brief.md); echo \"$text\" | head -n 1",
            "[ ! -f brief.md ] && cat brief.md",
            "if [ \"$(jq -r .source)\" = compact ]; then cat brief.md; fi")
        .map(
            script -> DynamicTest.dynamicTest(script, () -> assertThat(repeats(script)).isFalse()));
  }

  private static boolean repeats(String script) throws IOException {
    try (var sandbox = new Sandbox()) {
      sandbox.write("brief.md", "Run the tests.\n");
      sandbox.write("tools/start.sh", script + "\n");
      sandbox.write(
          ".claude/settings.json",
          """
          {"hooks": {"SessionStart": [{"hooks": [
            {"type": "command", "command": "cat brief.md"},
            {"type": "command", "command": "bash tools/start.sh"}
          ]}]}}
          """);
      return sandbox.findings().stream().anyMatch(line -> line.contains("hook-output-duplicated"));
    }
  }
}
