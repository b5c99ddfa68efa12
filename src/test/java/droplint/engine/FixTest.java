package droplint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.InSandbox;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest extends InSandbox {
  @TestFactory
  Stream<DynamicTest> everyCaseWithAFixEndsWithoutItsFindingAndWithNoNewOne() throws IOException {
    return Case.all().stream()
        .filter(one -> one.expected().has("flag"))
        .map(one -> DynamicTest.dynamicTest(one.title(), () -> checkFixes(one)));
  }

  private static void checkFixes(Case one) throws IOException {
    try (Sandbox laidOut = one.layOut()) {
      JsonNode before = laidOut.lint(one.arguments("--format", "json")).json();
      if (before.findValues("fix").stream().allMatch(JsonNode::isNull)) {
        assertThat(laidOut.lint(one.arguments("--diff", "--unsafe-fixes")).out()).isEmpty();
        return;
      }
      Outcome fixing = laidOut.lint(one.arguments("--unsafe-fixes", "--format", "json"));
      Outcome after = laidOut.lint(one.arguments("--format", "json"));

      if (one.spec().path("fixWithheld").asBoolean()) {
        assertThat(fixing.err()).contains("its fix would cause another loss");
        assertThat(after.json()).isEqualTo(before);
        return;
      }
      assertThat(fixing.err()).as(one.title()).isEmpty();
      assertThat(after.findings()).as("what --fix reported").isEqualTo(fixing.findings());
      assertThat(after.json().findValues("fix")).as(one.title()).allMatch(JsonNode::isNull);
      assertThat(loudRules(after.json())).as(one.title()).isSubsetOf(loudRules(before));
      assertThat(laidOut.lint(one.arguments("--diff", "--unsafe-fixes")).out())
          .as("a second run")
          .isEmpty();
    }
  }

  private static List<String> loudRules(JsonNode report) {
    return report
        .get("findings")
        .valueStream()
        .filter(finding -> !finding.get("severity").asText().equals("note"))
        .map(finding -> finding.get("rule").asText())
        .toList();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEditChangesOnlyItsOwnBytes() throws IOException {
    Path file =
        sandbox.write(
            ".claude/settings.json", "\uFEFF{\r\n\t\"z\": \"é\",\r\n\t\"model\": \"opus\",\r\n}");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));

    assertThat(sandbox.lint("--fix").out()).contains("Fixed 1 finding.");
    assertThat(sandbox.read(".claude/settings.json"))
        .isEqualTo("\uFEFF{\r\n\t\"z\": \"é\",\r\n\t\"model\": \"opus\"\r\n}");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
    assertThat(file.getParent().toFile().list()).containsExactly("settings.json");
  }

  @Test
  void diffWritesNothingAndGitAppliesItToTheSameEffect() throws IOException {
    Path settings = sandbox.write(".claude/settings.json", "{\r\n\t\"model\": \"opus\",\r\n}");
    sandbox.write(".claude/skills/ship it.md", "---\ndescription: Ships.\n---\nShip.\n");
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.link("CLAUDE.md", "AGENTS.md");
    sandbox.write("api/AGENTS.md", "Validate input.\n");
    FileTime written = Files.getLastModifiedTime(settings);

    Outcome diff = sandbox.lint("--diff");

    assertThat(diff.exitCode()).isEqualTo(1);
    assertThat(Files.getLastModifiedTime(settings)).isEqualTo(written);
    sandbox.git("apply", sandbox.write("../home/fix.patch", diff.out().getBytes(UTF_8)).toString());
    assertThat(sandbox.findings("--quiet")).isEmpty();
    assertThat(sandbox.read(".claude/settings.json")).isEqualTo("{\r\n\t\"model\": \"opus\"\r\n}");
  }

  @Test
  void blockingOnFailureNeedsUnsafeFixes() throws IOException {
    String settings =
        """
        {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "guard"}]}]}}
        """;
    sandbox.write(".claude/settings.json", settings);

    assertThat(sandbox.lint("--fix").exitCode()).isEqualTo(1);
    assertThat(sandbox.read(".claude/settings.json")).isEqualTo(settings);
    assertThat(sandbox.lint("--unsafe-fixes").exitCode()).isZero();
    assertThat(sandbox.read(".claude/settings.json")).contains("\"onFailure\": \"block\"");
  }

  @Test
  void aFixThatWouldCostAWorkingFileSomethingIsLeftOut() throws IOException {
    sandbox.write(".claude/settings.json", "{\"model\": \"claude-haiku-4-5\"}");
    sandbox.write(".claude/skills/works/SKILL.md", "---\ndescription: {{1000*w}}\n---\n");
    sandbox.write(".claude/skills/flat.md", "---\ndescription: {{1000*f}}\n---\n");
    sandbox.write(".mcp.json", "{\"mcpServers\": {},}");

    Outcome outcome = sandbox.lint("--fix", "--format", "json");

    assertThat(outcome.findings()).singleElement().asString().contains("skill-not-discovered");
    assertThat(outcome.err()).contains("left skill-not-discovered in `.claude/skills/flat.md`");
    assertThat(sandbox.read(".mcp.json")).isEqualTo("{\"mcpServers\": {}}");
  }

  @Test
  void nothingOutsideTheRepositoryOrInASampleFolderIsEdited() throws IOException {
    String broken = "{\"model\": \"opus\",}";
    List<Path> files =
        List.of(
            sandbox.write("../home/.claude/settings.json", broken),
            sandbox.write("../home/shared.json", broken),
            sandbox.write("test/fixtures/a/.claude/settings.json", broken));
    sandbox.link(".claude/settings.json", "{home}/shared.json");

    assertThat(sandbox.findings("--unsafe-fixes")).hasSize(3);
    assertThat(files).allSatisfy(file -> assertThat(file).hasContent(broken));
  }

  @Test
  void aCauseOnThisMachineEditsNoSharedFile() throws IOException {
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.write("../CLAUDE.md", "Above the repository.\n");

    assertThat(sandbox.lint("--fix").exitCode()).isZero();
    assertThat(sandbox.project().toFile().list()).containsOnly(".git", "AGENTS.md");
  }

  @Test
  void aPersonalFileGetsItsOwnFix() throws IOException {
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.write("CLAUDE.local.md", "Mine.\n");

    assertThat(sandbox.findings("--fix")).isEmpty();
    assertThat(sandbox.read("CLAUDE.local.md")).contains("Mine.\n", "@AGENTS.md");
    assertThat(sandbox.project().resolve("CLAUDE.md")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"CLAUDE.md", "AGENTS.md"})
  void aMoveNeverBreaksAnImportOfAFileWithOtherFindings(String other) throws IOException {
    sandbox.write(".claude/skills/flat.md", "---\ndescription: Flat.\n---\n");
    sandbox.write(other, "Shared.\n");
    sandbox.write("CLAUDE.md", "@./gone.md\n@.claude/skills/flat.md\n");

    Outcome outcome = sandbox.lint("--fix");

    assertThat(sandbox.project().resolve(".claude/skills/flat.md")).exists();
    assertThat(outcome.err()).contains("its fix would cause another loss");
  }

  @Test
  void aRefusedFixSaysWhyAndIsNotOfferedAgain() throws IOException {
    sandbox.write("shared/flat.md", "---\ndescription: Flat.\n---\n");
    sandbox.link(".claude/skills/flat.md", "../../shared/flat.md");

    Outcome outcome = sandbox.lint("--fix");

    assertThat(outcome.err()).contains("`.claude/skills/flat.md`: a link cannot be moved");
    assertThat(outcome.out()).contains("skill-not-discovered").doesNotContain("--fix");
  }

  @Test
  void manyHarmfulFixesLeaveNoHarmlessOneForASecondRun() throws IOException {
    var imports = new StringBuilder();
    for (int i = 10; i < 70; i++) {
      String skill = ".claude/skills/s" + i + ".md";
      sandbox.write(skill, "---\ndescription: Flat.\n---\n");
      imports.append(i % 2 == 0 ? "@" + skill + "\n" : "");
    }
    sandbox.write("CLAUDE.md", imports.toString());

    assertThat(sandbox.lint("--fix").out()).contains("Fixed 30 findings.");
  }
}
