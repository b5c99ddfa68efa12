package droplint.rules.skills;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SkillFixesTest {
  private static final String SKILL = ".claude/skills/a/SKILL.md";

  private static String fixed(String file, String text, String... options) throws IOException {
    try (Sandbox sandbox = Sandbox.withGit()) {
      sandbox.write(file, text);
      sandbox.lint(Stream.concat(Stream.of("--fix"), Stream.of(options)).toArray(String[]::new));
      return sandbox.read(file);
    }
  }

  private static String fixedLines(String lines) throws IOException {
    return fixed(SKILL, "---\n" + lines + "\n---\n").replace("---\n", "").strip();
  }

  @Test
  void quotesAValueAsItsAuthorMeantIt() throws IOException {
    assertThat(fixedLines("description: 'it's'")).isEqualTo("description: \"it's\"");
    assertThat(fixedLines("description: \"C:\\dir\"")).isEqualTo("description: \"C:\\\\dir\"");
    assertThat(fixedLines("description: \"a\" or \"b\""))
        .isEqualTo("description: \"\\\"a\\\" or \\\"b\\\"\"");
    assertThat(fixedLines("description: Fix #12")).isEqualTo("description: \"Fix #12\"");
    assertThat(fixedLines("description：Deploys")).isEqualTo("description: Deploys");
  }

  @Test
  void movesACommentBelowTheBlock() throws IOException {
    assertThat(fixed(SKILL, "<!-- c -->\r\n\r\n---\r\ndescription: d\r\n---\r\nBody\r\n"))
        .isEqualTo("---\r\ndescription: d\r\n---\r\n<!-- c -->\r\nBody\r\n");
  }

  @Test
  void aGrantComesIntoForceOnlyOnRequest() throws IOException {
    String text = "---\ndescription: d\nallowed_tools: Bash\n---\n";
    assertThat(fixed(SKILL, text)).isEqualTo(text);
    assertThat(fixed(SKILL, text, "--unsafe-fixes")).contains("\nallowed-tools: Bash\n");
  }

  @Test
  void namesASubagentAfterItsFile() throws IOException {
    assertThat(fixed(".claude/agents/404.md", "---\ndescription: d\n---\n"))
        .isEqualTo("---\nname: \"404\"\ndescription: d\n---\n");
  }
}
