package droplint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.InSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The same repository seen through git, without it, from the index and as a fresh clone. */
class ViewsTest extends InSandbox {
  private static final String BROKEN = "@./gone.md\n";

  @Test
  void theWalkWithoutGitFindsWhatGitFinds() throws IOException {
    sandbox.write(".gitignore", "build/\n*.local.md\n");
    sandbox.write("my app/설계/CLAUDE.md", BROKEN);
    sandbox.write("web/CLAUDE.local.md", "@./lost.md\n");
    sandbox.write("build/CLAUDE.md", BROKEN);
    sandbox.write("vendor/other/CLAUDE.md", BROKEN);
    sandbox.git("init", "--quiet", "vendor/other");
    List<String> expected =
        List.of(
            "error import-missing my app/설계/CLAUDE.md:1:1",
            "error import-missing web/CLAUDE.local.md:1:1");

    assertThat(sandbox.findings()).isEqualTo(expected);
    sandbox.setVariable("PATH", "");
    assertThat(sandbox.findings()).isEqualTo(expected);
  }

  @Test
  void aLinkedWorktreeIsItsOwnRepository() throws IOException {
    sandbox.write("docs/CLAUDE.md", BROKEN);
    sandbox.git("add", ".");
    sandbox.git("commit", "--quiet", "-m", "start");
    sandbox.git("worktree", "add", "--quiet", "../second");
    sandbox.startIn("../second");

    assertThat(sandbox.findings()).containsExactly("error import-missing docs/CLAUDE.md:1:1");
    assertThat(sandbox.findings("--staged"))
        .containsExactly("error import-missing docs/CLAUDE.md:1:1");
  }

  @Test
  void stagedReadsTheIndexAndIgnoredPersonalFiles() throws IOException {
    sandbox.write(".gitignore", "CLAUDE.local.md\n");
    sandbox.write(".claude/rules/a.md", BROKEN);
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.git("add", ".");
    sandbox.write(".claude/rules/a.md", "Mended, but not staged.\n");
    sandbox.write(".claude/rules/untracked.md", BROKEN);
    sandbox.write("CLAUDE.local.md", "Mine.\n");

    assertThat(sandbox.findings("--staged"))
        .containsExactly(
            "error import-missing .claude/rules/a.md:1:1",
            "error agents-md-shadowed AGENTS.md:1:1");
  }

  @Test
  void stagedSeesAFileThatIsDeletedOnlyOnDisk() throws IOException {
    sandbox.write("docs/CLAUDE.md", BROKEN);
    sandbox.git("add", ".");
    Files.delete(sandbox.project().resolve("docs/CLAUDE.md"));
    Files.delete(sandbox.project().resolve("docs"));

    assertThat(sandbox.findings()).isEmpty();
    assertThat(sandbox.findings("--staged"))
        .containsExactly("error import-missing docs/CLAUDE.md:1:1");
  }

  @Test
  void aCommitThatLeavesOutAnImportedFileIsReported() throws IOException {
    sandbox.write("CLAUDE.md", "@docs/style.md\n");
    sandbox.git("add", ".");
    sandbox.write("docs/style.md", "Use tabs.\n");
    List<String> expected = List.of("error import-missing CLAUDE.md:1:1");

    assertThat(sandbox.findings()).isEmpty();
    assertThat(sandbox.findings("--staged")).isEqualTo(expected);
    assertThat(sandbox.lint("--staged").out()).contains("git add");
    sandbox.setVariable("PRE_COMMIT", "1");
    assertThat(sandbox.findings()).isEqualTo(expected);
    sandbox.git("add", ".");
    assertThat(sandbox.findings()).isEmpty();
  }

  @Test
  void anotherRepositorysIndexVariableIsNotFollowed() throws IOException {
    sandbox.write("CLAUDE.md", BROKEN);
    sandbox.git("add", ".");
    sandbox.git("init", "--quiet", "../other");
    sandbox.setVariable("GIT_INDEX_FILE", "{home}/index");
    sandbox.startIn("../other");

    assertThat(sandbox.lint("../project", "--staged", "--format", "json").findings())
        .containsExactly("error import-missing CLAUDE.md:1:1");
  }

  @Test
  void projectOnlyKeepsAPersonalFileThatIsCommitted() throws IOException {
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.write("CLAUDE.local.md", "Mine.\n");

    assertThat(sandbox.findings("--project-only")).isEmpty();
    sandbox.git("add", ".");
    assertThat(sandbox.findings("--project-only"))
        .containsExactly("error agents-md-shadowed AGENTS.md:1:1");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAndModesComeFromTheIndexWhereTheDiskHasNone() throws IOException {
    sandbox.write("AGENTS.md", "Use tabs.\n");
    sandbox.link("CLAUDE.md", "AGENTS.md");
    Path script = sandbox.write("done.sh", "#!/bin/sh\n");
    sandbox.write(
        ".claude/settings.json",
        """
        {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "\\"$CLAUDE_PROJECT_DIR\\"/done.sh"}]}]}}
        """);
    sandbox.git("add", ".");
    sandbox.git("update-index", "--chmod=+x", "done.sh");
    sandbox.git("config", "core.symlinks", "false");
    sandbox.git("config", "core.fileMode", "false");
    Files.delete(sandbox.project().resolve("CLAUDE.md"));
    sandbox.git("checkout", "CLAUDE.md");

    assertThat(sandbox.read("CLAUDE.md")).isEqualTo("AGENTS.md");
    assertThat(sandbox.findings("--quiet")).isEmpty();
    sandbox.git("update-index", "--chmod=-x", "done.sh");
    script.toFile().setExecutable(true);
    assertThat(sandbox.findings("--quiet"))
        .singleElement()
        .asString()
        .contains("hook-script-cannot-run");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void gitConfigurationRunsNothing() throws IOException {
    sandbox.write("CLAUDE.md", "@docs/a.md\n");
    sandbox.write("docs/a.md", "Text.\n");
    sandbox.write(".gitattributes", "*.md filter=trap diff=trap\n");
    sandbox.git("add", ".");
    Path trap = sandbox.write("../home/trap.sh", "#!/bin/sh\n: > {home}/ran\n");
    trap.toFile().setExecutable(true);
    for (String key :
        List.of(
            "core.fsmonitor",
            "core.pager",
            "filter.trap.clean",
            "filter.trap.smudge",
            "diff.trap.textconv")) {
      sandbox.git("config", key, trap.toString());
    }

    for (String option : List.of("--quiet", "--staged", "--project-only", "--fix")) {
      assertThat(sandbox.findings(option)).isEmpty();
    }
    assertThat(sandbox.home().resolve("ran")).doesNotExist();
    sandbox.git("ls-files", "--others");
    assertThat(sandbox.home().resolve("ran")).as("the trap works").exists();
  }
}
