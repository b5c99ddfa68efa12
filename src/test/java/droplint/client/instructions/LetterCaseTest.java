package droplint.client.instructions;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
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

/** A name in another letter case loads, or not, as the disk decides. */
class LetterCaseTest {
  private static final List<String> FILES =
      List.of(
          "claude.md",
          "agents.md",
          ".claude/Rules/style.md",
          ".claude/Rules/loud.MD",
          "src/claude.md",
          "docs/CLAUDE.md",
          "docs/agents.md");

  @ParameterizedTest
  @ValueSource(strings = {"C:\\Users\\me", "/Users/me"})
  void whereCaseIsIgnoredTheyLoadAndShadow(String homeName) throws IOException {
    boolean isWindows = homeName.startsWith("C:");
    try (FileSystem disk =
        Jimfs.newFileSystem(isWindows ? Configuration.windows() : Configuration.osX())) {
      Path home = layOut(disk.getPath(homeName));

      assertThat(lint(home, "--quiet").findings())
          .containsExactlyInAnyOrder(
              "warning instruction-file-never-read .claude/rules/loud.MD:1:1",
              "error agents-md-shadowed AGENTS.md:1:1");
      assertThat(
              lint(home, "context")
                  .json()
                  .get("items")
                  .valueStream()
                  .map(item -> item.get("when").asText() + " " + item.get("path").asText()))
          .contains("start CLAUDE.md", "start .claude/rules/style.md", "on-demand src/CLAUDE.md");
    }
  }

  @Test
  void whereCaseMattersTheyAreNeverRead() throws IOException {
    try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
      assertThat(lint(layOut(disk.getPath("/home/me")), "--quiet").findings())
          .containsExactlyInAnyOrder(
              "warning instruction-file-never-read claude.md:1:1",
              "warning instruction-file-never-read agents.md:1:1",
              "warning instruction-file-never-read .claude/Rules/style.md:1:1");
    }
  }

  private static Path layOut(Path home) throws IOException {
    for (String name : FILES) {
      Path file = home.resolve("app").resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(file, "The text of " + name + " is its own.\n");
    }
    return home;
  }

  private static Outcome lint(Path home, String first) {
    List<String> arguments = new ArrayList<>(List.of(first, "--format", "json"));
    arguments.addAll(List.of("--claude-version", Case.REFERENCE_RELEASE));
    var environment = Map.of("HOME", home.toString(), "USERPROFILE", home.toString());
    return Outcome.of(arguments, home.resolve("app"), environment, null);
  }
}
