package droplint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Golden;
import droplint.testing.InSandbox;
import droplint.testing.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BaselineTest extends InSandbox {
  @BeforeEach
  void recordOneFinding() throws IOException {
    sandbox.write("CLAUDE.md", "@./old.md\n");
    assertThat(sandbox.lint("--write-baseline", "baseline.json").exitCode()).isZero();
  }

  @Test
  void versionOneIsStable() throws IOException {
    Golden.assertMatches(
        Path.of("src/test/resources/stored/baseline-1.json"), sandbox.read("baseline.json"));
  }

  @Test
  void itSurvivesMovedLinesAndOtherLineEnds() throws IOException {
    sandbox.write("CLAUDE.md", "# Title\r\n\r\nSee @./old.md\r\n");

    Outcome outcome = sandbox.lint("--baseline", "baseline.json");

    assertThat(outcome.exitCode()).isZero();
    assertThat(outcome.out()).contains("The baseline holds 1 other finding.");
  }

  @Test
  void aNewFindingFailsEvenInTheSameFile() throws IOException {
    sandbox.write("CLAUDE.md", "@./new.md\n\n@./old.md\n");
    sandbox.write(".droplint.yaml", "baseline: baseline.json\n");

    assertThat(sandbox.findings()).containsExactly("error import-missing CLAUDE.md:1:1");
  }

  @Test
  void anEntryThatNoLongerAppliesIsANoteOnAWholeRun() throws IOException {
    sandbox.write("old.md", "Here now.\n");

    assertThat(sandbox.findings("--baseline", "baseline.json"))
        .containsExactly("note baseline-entry-stale baseline.json:4:5");
    assertThat(sandbox.lint("old.md", "--baseline", "baseline.json", "--format", "json").findings())
        .isEmpty();
  }

  @Test
  void anEntryForAPersonalFileIsNotStaleElsewhere() throws IOException {
    sandbox.write("CLAUDE.local.md", "@./mine.md\n");
    sandbox.lint("--write-baseline", "baseline.json");

    assertThat(sandbox.read("baseline.json")).contains("CLAUDE.local.md");
    assertThat(sandbox.findings("--baseline", "baseline.json", "--project-only")).isEmpty();
  }

  @Test
  void anotherFileIsRefused() throws IOException {
    sandbox.write("baseline.json", "{\"version\": 2, \"findings\": []}");

    assertThat(sandbox.lint("--baseline", "baseline.json").err())
        .contains("reads baseline version 1 only");
  }

  @Test
  void theConfigurationGradesAStaleEntryLikeAnyFinding() throws IOException {
    sandbox.write("old.md", "Here now.\n");

    sandbox.write(".droplint.yaml", "rules: {baseline-entry-stale: error}\n");
    assertThat(sandbox.findings("--baseline", "baseline.json"))
        .containsExactly("error baseline-entry-stale baseline.json:4:5");

    sandbox.write(".droplint.yaml", "rules: {baseline-entry-stale: off}\n");
    assertThat(sandbox.findings("--baseline", "baseline.json")).isEmpty();
  }
}
