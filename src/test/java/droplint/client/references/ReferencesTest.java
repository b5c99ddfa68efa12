package droplint.client.references;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the cases cannot lay out: commits, prompts, work trees and large graphs. */
class ReferencesTest {
  private Sandbox sandbox;

  @BeforeEach
  void open() throws IOException {
    sandbox = Sandbox.withGit();
  }

  @AfterEach
  void close() throws IOException {
    sandbox.close();
  }

  private List<String> items(String kind, String... options) {
    List<String> arguments = new ArrayList<>(List.of("context", "--format", "json"));
    arguments.addAll(List.of(options));
    return sandbox
        .lint(arguments.toArray(String[]::new))
        .json()
        .get("items")
        .valueStream()
        .filter(item -> item.get("kind").asText().equals(kind))
        .map(
            item ->
                String.join(
                    " ",
                    Stream.of("name", "when", "form").map(key -> item.get(key).asText()).toList()))
        .toList();
  }

  @Test
  void reportsAnImportThatTheCommitLeavesOut() throws IOException {
    sandbox.write("CLAUDE.md", "@new.md\n@ignored.md\n");
    sandbox.write(".gitignore", "ignored.md\n");
    sandbox.write("new.md", "Use tabs.\n");
    sandbox.write("ignored.md", "Call me Al.\n");
    sandbox.git("add", "CLAUDE.md", ".gitignore");

    assertThat(sandbox.findings()).isEmpty();
    assertThat(sandbox.findings("--staged")).singleElement().asString().contains("import-missing");
    assertThat(sandbox.lint(".", "--staged").out()).contains("every other clone", "git add");
    sandbox.git("add", "new.md");
    assertThat(sandbox.findings("--staged")).isEmpty();
  }

  @Test
  @Timeout(20)
  void visitsEachFileOfALatticeOnce() throws IOException {
    for (int layer = 0; layer < 30; layer++) {
      String next = "@a" + (layer + 1) + ".md @b" + (layer + 1) + ".md\n";
      sandbox.write("a" + layer + ".md", "A " + next);
      sandbox.write("b" + layer + ".md", "B " + next);
    }
    sandbox.write("CLAUDE.md", "@a0.md @b0.md\n");

    assertThat(sandbox.findings()).hasSize(4).allMatch(line -> line.contains("import-too-deep"));
  }

  @Test
  void givesEachMentionOfAPromptItsFate() throws IOException {
    sandbox.write("small.md", "Use tabs.\n");
    sandbox.write("long.md", "Each order is checked before saving.\n".repeat(4000));
    sandbox.write("wide.md", "Each order is checked before saving. ".repeat(4000));
    sandbox.write("docs/a.md", "Use tabs.\n");
    String prompt =
        "@small.md @long.md @wide.md @gone.md @docs (@docs/a.md) @small.md\n> @docs/a.md";

    assertThat(items("mention", "--prompt", prompt))
        .containsExactly(
            "@small.md start whole",
            "@long.md start cut",
            "@wide.md never whole",
            "@gone.md never whole",
            "@docs start name-only",
            "@docs/a.md never whole",
            "@docs/a.md never whole");
  }

  @Test
  void findsTheMemoryOfTheMainWorkTree() throws IOException {
    String project = sandbox.project().toString().replaceAll("[^A-Za-z0-9]", "-");
    sandbox.write("../home/.claude/projects/" + project + "/memory/MEMORY.md", "- a note\n");
    sandbox.git(
        "-c",
        "user.name=t",
        "-c",
        "user.email=t@example.org",
        "commit",
        "--allow-empty",
        "-m",
        "Start");
    sandbox.git("worktree", "add", "../linked");

    assertThat(items("memory")).containsExactly("MEMORY.md start whole");
    sandbox.startIn("../linked");
    assertThat(items("memory")).containsExactly("MEMORY.md start whole");
  }

  @Test
  void fixesKeepTheSentenceAndTheLineEnds() throws IOException {
    for (String name : List.of("a.md", "b c.md", "d.json", "e.md")) {
      sandbox.write(name, "About " + name + "\n");
    }
    sandbox.write("CLAUDE.md", "(@a.md) and @b c.md, or @d.json.\r\n\r\n<rules>\r\n@e.md\r\n");
    sandbox.write(".claude/skills/s/f.md", "Use tabs.\n");
    String head = "---\ndescription: Review.\n---\n";
    sandbox.write(".claude/skills/s/SKILL.md", head + "Use @f.md, **@./.gitkeep** and @g h.md.\n");
    sandbox.write(".gitkeep", "");
    sandbox.write("g h.md", "Use tabs.\n");

    assertThat(sandbox.lint(".", "--fix").exitCode()).isZero();
    assertThat(sandbox.read("CLAUDE.md"))
        .isEqualTo("( @a.md ) and @b\\ c.md, or @d.json .\r\n\r\n<rules>\r\n\r\n@e.md\r\n");
    assertThat(sandbox.read(".claude/skills/s/SKILL.md"))
        .isEqualTo(head + "Use @${CLAUDE_SKILL_DIR}/f.md, @./.gitkeep and @\"g h.md\".\n");
  }
}
