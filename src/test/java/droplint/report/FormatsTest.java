package droplint.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.rules.Area;
import droplint.syntax.Columns;
import droplint.syntax.Json;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.testing.Golden;
import droplint.testing.InSandbox;
import droplint.testing.Outcome;
import droplint.workspace.PathText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest extends InSandbox {
  private static final Path GOLDEN = Path.of("src/test/resources/reports");

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "github", "gitlab"})
  void aReportLooksAsRecorded(String format) throws IOException {
    writeProject();

    Golden.assertMatches(
        GOLDEN.resolve("check." + format), portable(sandbox.lint("--format", format).out()));
  }

  @Test
  void sarifResultsLookAsRecorded() throws IOException {
    writeProject();
    Node run = Json.parse(sandbox.lint("--format", "sarif").out()).itemsAt("runs").get(0);

    Golden.assertMatches(
        GOLDEN.resolve("results.sarif"),
        JsonWriter.pretty(run.get("results"))
            .replaceAll("\"ruleIndex\": \\d+", "\"ruleIndex\": 0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json"})
  void contextLooksAsRecorded(String format) throws IOException {
    writeProject();

    Outcome outcome =
        sandbox.lint(
            "context",
            "--format",
            format,
            "--touch",
            "src/api/new.ts",
            "--prompt",
            "Compare @big.txt @huge.txt and @docs/style.md");

    assertThat(outcome.exitCode()).isZero();
    Golden.assertMatches(GOLDEN.resolve("context." + format), portable(outcome.out()));
  }

  @Test
  void aLongLineOfWideCharactersIsCutToTheSameWidthWithTheCaretInPlace() throws IOException {
    sandbox.write(".claude/skills/a/SKILL.md", "---\ndescription: {{1535*가}}끝{{200*나}}\n---\n");

    List<String> lines = sandbox.lint().out().lines().toList();

    String excerpt = lines.get(2);
    assertThat(Columns.width(excerpt)).isBetween(90, 104);
    assertThat(lines.get(3).indexOf('^'))
        .isEqualTo(Columns.width(excerpt.substring(0, excerpt.indexOf('끝'))));
  }

  @Test
  void twoHundredBareSkillsFitOneScreen() throws IOException {
    for (int i = 0; i < 250; i++) {
      sandbox.write(".claude/skills/s" + i + "/SKILL.md", "---\ndescription: {{500*a}}\n---\n");
    }

    assertThat(sandbox.findings()).hasSizeGreaterThan(200);
    assertThat(sandbox.lint().out().lines()).hasSizeLessThan(40);
    assertThat(sandbox.lint("context").out().lines()).hasSizeLessThan(40);
    assertThat(sandbox.lint("context", "--all").out().lines()).hasSizeGreaterThan(250);
  }

  @Test
  void aCleanRunStillWritesEveryRuleAndAnEmptyResultList() {
    JsonNode run = sandbox.lint("--format", "sarif").json().at("/runs/0");

    assertThat(run.get("results").isArray() && run.get("results").isEmpty()).isTrue();
    assertThat(run.at("/tool/driver/rules"))
        .hasSize(Area.byRuleId().size())
        .allSatisfy(
            rule -> {
              for (String text :
                  List.of("/shortDescription/text", "/fullDescription/text", "/help/text")) {
                assertThat(rule.at(text).asText()).hasSizeBetween(10, 1024);
              }
              assertThat(rule.at("/help/markdown").asText())
                  .startsWith("# " + rule.get("id").asText());
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "sarif", "github", "gitlab"})
  @DisabledOnOs(OS.WINDOWS)
  void usersTextStaysText(String format) throws IOException {
    sandbox.write("a\n::error::x ##[group]{0}[a](b)/CLAUDE.md", "@./\u001bc\u009b\u202E.md\n");

    String out = sandbox.lint("--format", format).out();

    assertThat(out)
        .contains("import-missing")
        .doesNotContain("\u001b", "\u009b", "\u202E", "\n::error::");
    if (format.equals("text") || format.equals("github")) {
      assertThat(out).doesNotContain("##[");
    }
    if (format.equals("sarif")) {
      assertThat(new Outcome(1, out, "").json().at("/runs/0/results/0/message/text").asText())
          .contains("{{0}}")
          .doesNotContain("](b)");
      assertThat(out)
          .contains(
              "\"a%0A%3A%3Aerror%3A%3Ax%20%23%23%5Bgroup%5D%7B0%7D%5Ba%5D%28b%29/CLAUDE.md\"");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--format=text",
        "--format=json",
        "--format=sarif",
        "--format=github",
        "--format=gitlab",
        "--diff"
      })
  void noOutputQuotesASecret(String option) throws IOException {
    sandbox.setVariable("ANTHROPIC_MODEL", "hunter2");
    sandbox.write(".claude/settings.json", "{\"env\": {\"A\": \"hunter2\"}, \"model\": \"opus\",}");
    sandbox.write(
        ".claude/settings.local.json",
        "{\"env\": {\"B\": \"hunter2$HOME\", \"B\": \"x-hunter2$HOME\"}}");
    sandbox.write(
        ".mcp.json",
        """
        {"mcpServers": {"a": {"headers": {"X": "hunter2"}, "url": "http://u:hunter2@localhost/?token=hunter2"},
        "b": {"command": "b", "env": {"C": ["hunter2"]}}}}
        """);

    assertThat(sandbox.lint(option).out()).isNotEmpty().doesNotContain("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sarif", "github", "gitlab"})
  void textFromOutsideTheRepositoryIsNeverPublished(String format) throws IOException {
    sandbox.write(
        "../home/private.md",
        "---\ndescription: {{1535*a}}PRIVATE\nPRIVATE_KEY: x\n---\n@./PRIVATE.md\n");
    sandbox.write("CLAUDE.md", "@~/private.md\n");
    sandbox.link("CLAUDE.local.md", "{home}/private.md");
    sandbox.link(".claude/skills/a/SKILL.md", "{home}/private.md");

    assertThat(sandbox.lint().out()).contains("PRIVATE", "(this machine)");
    assertThat(sandbox.lint("--format", format).out())
        .doesNotContain("PRIVATE", sandbox.home().toString());
    sandbox.lint("--write-baseline", "baseline.json");
    assertThat(sandbox.read("baseline.json")).doesNotContain("PRIVATE", "SKILL.md");
  }

  @Test
  void outputIsTheSameInEveryLocale() throws IOException {
    writeProject();
    String expected = sandbox.lint().out() + sandbox.lint("context").out();
    Locale original = Locale.getDefault();
    try {
      for (String tag : List.of("tr-TR", "ar-EG", "de-DE")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(sandbox.lint().out() + sandbox.lint("context").out()).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void contextShortensALongPathUnlessAllIsAsked() throws IOException {
    String path = "docs/" + "deep/".repeat(12) + "guide.md";
    sandbox.write("CLAUDE.md", "@" + path + "\n");
    sandbox.write(path, "Text.\n");

    assertThat(sandbox.lint("context").out()).contains("└ …deep/deep/").doesNotContain(path);
    assertThat(sandbox.lint("context", "--all").out()).contains("└ " + path);
  }

  private String portable(String text) {
    return text.replace(PathText.slashed(sandbox.root()), "");
  }

  private void writeProject() throws IOException {
    sandbox.write("CLAUDE.md", "# 안내\n\n@docs/style.md\n\n작업 전에 @docs/설계.md 참고\n");
    sandbox.write("docs/style.md", "Use tabs.\n");
    sandbox.write("AGENTS.md", "Run the tests before you push.\n");
    sandbox.write("big.txt", "{{5000*a line of a rather long log file\n}}");
    sandbox.write("huge.txt", "{{300000*x}}");
    sandbox.write("src/api/users.ts", "");
    sandbox.write(".claude/rules/api.md", "---\npaths: src/api/**\n---\nValidate input.\n");
    sandbox.write(
        ".claude/skills/deploy/SKILL.md",
        "---\ndescription: {{85*Deploys the site. }}Never use it on Fridays.\n---\n");
    sandbox.write(
        ".claude/agents/reviewer.md", "---\nname: reviewer\ndescription: Reviews a diff.\n---\n");
    sandbox.write(
        ".claude/settings.json",
        """
        {
          "hooks": {
            "PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "guard"}]}]
          }
        }
        """);
    sandbox.write(".mcp.json", "{\"mcpServers\": {\"db\": {\"command\": \"db-server\"}}}\n");
    sandbox.write("../home/.claude/CLAUDE.md", "@./mine.md\n");
  }
}
