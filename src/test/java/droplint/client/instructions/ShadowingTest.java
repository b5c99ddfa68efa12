package droplint.client.instructions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The message and the fix of {@code agents-md-shadowed}. */
class ShadowingTest {
  private final Sandbox sandbox = Sandbox.withGit();

  ShadowingTest() throws IOException {
    sandbox.write("AGENTS.md", "# App\n\nUse tabs.\nRun the tests.\n");
  }

  @AfterEach
  void close() throws IOException {
    sandbox.close();
  }

  private JsonNode finding() {
    return sandbox.lint("--format", "json").json().get("findings").get(0);
  }

  private String message() {
    return finding().get("message").asText();
  }

  @ParameterizedTest
  @CsvSource({
    "See [it](./AGENTS.md)., true",
    "Write `@AGENTS.md`., true",
    "See SUBAGENTS.md and docs/AGENTS.md., false",
    "<!-- AGENTS.md --> Be brief., false"
  })
  void aMentionIsPointedOut(String text, boolean isMention) throws IOException {
    sandbox.write("CLAUDE.md", text);
    assertThat(message())
        .isEqualTo(
            "`AGENTS.md` never loads because `CLAUDE.md` shadows it"
                + (isMention
                    ? "; `CLAUDE.md` only mentions it in prose, which loads nothing"
                    : ""));
  }

  @Test
  void aPersonalFileIsCalledLocalAndTakesEveryImport() throws IOException {
    sandbox.write("CLAUDE.local.md", "Be brief.\n");
    sandbox.write("my api/AGENTS.md", "Validate input.\n");
    assertThat(message()).contains("`CLAUDE.local.md`, which is local to this machine,");

    sandbox.lint("--fix");

    assertThat(sandbox.read("CLAUDE.local.md").lines())
        .contains("@AGENTS.md", "@my\\ api/AGENTS.md", "Be brief.");
    assertThat(Files.exists(sandbox.project().resolve("CLAUDE.md"))).isFalse();
    assertThat(sandbox.findings("--quiet")).isEmpty();
  }

  @Test
  void aCommittedPersonalFileIsNotCalledLocal() throws IOException {
    sandbox.write("CLAUDE.local.md", "Be brief.\n");
    sandbox.git("add", "CLAUDE.local.md");
    assertThat(message()).isEqualTo("`AGENTS.md` never loads because `CLAUDE.local.md` shadows it");
  }

  @Test
  void theSharedFileTakesTheImportRatherThanAnIgnoredOne() throws IOException {
    sandbox.write(".gitignore", "/CLAUDE.md\n");
    sandbox.write("CLAUDE.md", "Be brief.\n");
    sandbox.write(".claude/CLAUDE.md", "Ask first.\n");

    sandbox.lint("--fix");

    assertThat(sandbox.read(".claude/CLAUDE.md")).isEqualTo("@../AGENTS.md\n\nAsk first.\n");
    assertThat(sandbox.read("CLAUDE.md")).isEqualTo("Be brief.\n");
  }

  @ParameterizedTest
  @CsvSource({
    "# Guide||Ask.|, # Guide||@AGENTS.md||Ask.|",
    "# Guide|Ask.|, @AGENTS.md||# Guide|Ask.|",
    "# Guide|, @AGENTS.md||# Guide|",
    "<!-- generated -->|# Guide||Ask.|, @AGENTS.md||<!-- generated -->|# Guide||Ask.|",
    "---|a: b|---|Ask.|, ---|a: b|---|@AGENTS.md||Ask.|"
  })
  void theImportGoesBelowFrontmatterAndTitle(String before, String after) throws IOException {
    sandbox.write("CLAUDE.md", before.replace("|", "\r\n"));
    sandbox.lint("--fix");
    assertThat(sandbox.read("CLAUDE.md")).isEqualTo(after.replace("|", "\r\n"));
  }

  @Test
  void anotherVersionOfTheSameTextIsLeftToMergeByHand() throws IOException {
    sandbox.write("CLAUDE.md", "# App\n\nUse tabs.\nAsk first.\n");
    assertThat(message()).endsWith("no loaded file has 1 of its 2 lines");
    assertThat(finding().get("fix").isNull()).isTrue();
  }
}
