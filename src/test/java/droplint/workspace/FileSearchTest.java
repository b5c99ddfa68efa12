package droplint.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.InSandbox;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class FileSearchTest extends InSandbox {
  private final CompletableFuture<String> untracked = new CompletableFuture<>();

  @Test
  void aGuessHoldsIfNoUntrackedFileHasTheName() throws IOException {
    FileSearch search = searchThatWaits();

    assertThat(search.named("CLAUDE.md")).containsExactly(sandbox.project().resolve("a/CLAUDE.md"));
    untracked.complete("b/notes.md\0");
    assertThat(search.confirm()).isTrue();
  }

  @Test
  void aGuessFailsIfOneHas() throws IOException {
    FileSearch search = searchThatWaits();

    assertThat(search.named("CLAUDE.md")).hasSize(1);
    untracked.complete("b/CLAUDE.md\0");
    assertThat(search.confirm()).isFalse();
    assertThat(search.named("CLAUDE.md")).hasSize(2);
  }

  /**
   * This git knows only its index, so the untracked files come from the walk, when the test says.
   */
  private FileSearch searchThatWaits() throws IOException {
    sandbox
        .write(
            "../home/git",
            "#!/bin/sh\ncase \"$*\" in *--others*) exit 1 ;; esac\nprintf 'a/CLAUDE.md\\0'\n")
        .toFile()
        .setExecutable(true);
    Git git =
        Git.find(sandbox.project(), sandbox.project(), Map.of("PATH", sandbox.home().toString()));
    FileSearch search = FileSearch.start(sandbox.project(), git, untracked::join);
    search.allowGuesses();
    return search;
  }
}
