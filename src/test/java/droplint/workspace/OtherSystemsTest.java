package droplint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Jimfs;
import droplint.testing.Case;
import droplint.testing.Outcome;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the whole linter on Jimfs's imitations of the Windows and macOS file systems. */
class OtherSystemsTest {
  @ParameterizedTest
  @ValueSource(strings = {"C:\\Users\\me", "/Users/me"})
  void pathsAreSpeltAlikeAndFixesApply(String homeName) throws IOException {
    try (FileSystem files = fileSystem(homeName)) {
      Path home = files.getPath(homeName);
      Path project = home.resolve("my app");
      write(project, ".git/HEAD", "");
      write(project, ".gitignore", "build/\r\n");
      write(project, "build/CLAUDE.md", "@./gone.md\r\n");
      write(
          project,
          "CLAUDE.md",
          "@docs/style.md\r\n@docs/gone.md\r\nWrite to a@b: see @what?|x\r\n");
      write(project, "docs/style.md", "Use tabs.\r\n");
      write(project, "src/api/AGENTS.md", "Validate input.\r\n");
      write(project, ".claude/rules/api.md", "---\r\npaths: src/api/**\r\n---\r\nRule.\r\n");
      write(project, ".claude/commands/git/push.md", "Push.\r\n");
      write(project, ".claude/settings.json", "{\"claudeMdExcludes\": [\"**/legacy/CLAUDE.md\"],}");
      write(project, "legacy/CLAUDE.md", "Old.\r\n");
      write(home, ".claude/CLAUDE.md", "Mine.\r\n");

      assertThat(lint(project, home, "--quiet").findings())
          .containsExactly(
              "error settings-unparsable .claude/settings.json:1:45",
              "error import-missing CLAUDE.md:2:1",
              "error agents-md-shadowed src/api/AGENTS.md:1:1");
      assertThat(lint(project, home, "--quiet", "--fix").findings())
          .containsExactly("error import-missing CLAUDE.md:2:1");
      assertThat(
              lint(project, home, "context", "--touch", "src/api/new.ts")
                  .json()
                  .get("items")
                  .valueStream()
                  .map(
                      item ->
                          item.get("when").asText()
                              + " "
                              + item.get("path").asText()
                              + (item.has("loadedByTouching") ? " touched" : "")))
          .contains(
              "start " + PathText.slashed(home) + "/.claude/CLAUDE.md",
              "start docs/style.md",
              "start .claude/commands/git/push.md",
              "on-demand .claude/rules/api.md touched",
              "on-demand src/api/AGENTS.md touched",
              "never legacy/CLAUDE.md");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"C:\\Users\\me", "/Users/me"})
  void letterCaseIsTheDisksBusiness(String homeName) throws IOException {
    try (FileSystem files = fileSystem(homeName)) {
      Path home = files.getPath(homeName);
      Path project = home.resolve("app");
      write(project, "claude.md", "@Docs/STYLE.md\n");
      write(project, "docs/style.md", "Use tabs.\n");
      write(project, ".claude/skills/ship/SKILL.md", "---\ndescription: Ships.\n---\n");
      write(project, ".claude/settings.json", "{\"model\": \"opus\"}");
      write(project, ".mcp.json", "{\"mcpServers\": {\"db\": {\"command\": \"db\"}}}");

      assertThat(lint(project, home, "--quiet").findings()).isEmpty();
    }
  }

  @Test
  void windowsHasItsManagedFolderUnderProgramFiles() throws IOException {
    try (FileSystem files = fileSystem("C:")) {
      Path home = files.getPath("C:\\Users\\me");
      write(home, "app/README.md", "");
      write(files.getPath("C:\\Program Files\\ClaudeCode"), "CLAUDE.md", "Policy.\n");

      assertThat(lint(home.resolve("app"), home, "context").json().findValuesAsText("path"))
          .containsExactly("C:/Program Files/ClaudeCode/CLAUDE.md");
    }
  }

  private static FileSystem fileSystem(String sample) {
    return Jimfs.newFileSystem(
        sample.startsWith("C:")
            ? com.google.common.jimfs.Configuration.windows()
            : com.google.common.jimfs.Configuration.osX());
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private static Outcome lint(Path project, Path home, String... words) {
    List<String> arguments = new ArrayList<>(List.of(words));
    arguments.addAll(List.of("--format", "json", "--claude-version", Case.REFERENCE_RELEASE));
    return Outcome.of(
        arguments, project, Map.of("HOME", home.toString(), "USERPROFILE", home.toString()), null);
  }
}
