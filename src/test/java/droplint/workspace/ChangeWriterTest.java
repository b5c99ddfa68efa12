package droplint.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.InSandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChangeWriterTest extends InSandbox {
  @Test
  void aFileThatChangedSinceItWasReadIsSkipped() throws IOException {
    Path file = sandbox.write("CLAUDE.md", "edited meanwhile");

    assertThat(write(new Change(file, text("as read"), text("fixed"), null)))
        .containsExactly(Map.entry(file, "it changed since it was read"));
    assertThat(file).hasContent("edited meanwhile");
  }

  @Test
  void aMoveNeverReplacesAFileAndKeepsItsSourceThen() throws IOException {
    Path from = sandbox.write("a.md", "mine");
    Path to = sandbox.write("b.md", "appeared meanwhile");

    assertThat(
            write(
                new Change(from, text("mine"), FileState.ABSENT, null),
                new Change(to, FileState.ABSENT, text("mine"), from)))
        .containsOnlyKeys(to);
    assertThat(from).hasContent("mine");
    assertThat(to).hasContent("appeared meanwhile");
  }

  @Test
  void aFolderThatBecameALinkToElsewhereIsNotWrittenThrough() throws IOException {
    sandbox.link("docs", "{home}");
    Path file = sandbox.project().resolve("docs/new/CLAUDE.md");

    assertThat(write(new Change(file, FileState.ABSENT, text("x"), null)))
        .containsExactly(Map.entry(file, "it is outside the repository"));
    assertThat(sandbox.home()).isEmptyDirectory();
  }

  private Map<Path, String> write(Change... changes) {
    return new ChangeWriter(sandbox.project()).write(List.of(changes));
  }

  private static FileState text(String text) {
    return FileState.file(text.getBytes(UTF_8), false);
  }
}
