package droplint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.syntax.JsonWriter;
import droplint.testing.InSandbox;
import droplint.testing.Outcome;
import droplint.workspace.Machine;
import droplint.workspace.Repository;
import droplint.workspace.Workspace;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Whatever a repository holds, a run ends, names any limit that it passed and checks the rest. What
 * needs a process of its own, such as a small heap, is in {@code .ci/checks/hostile}.
 */
class HostileInputTest extends InSandbox {
  private static final String SKILL = ".claude/skills/s/SKILL.md";
  private static final String RULE = ".claude/rules/r.md";
  private static final String SETTINGS = ".claude/settings.json";
  private static final String MANIFEST = ".claude-plugin/plugin.json";
  private static final String BYSTANDER = ".claude/agents/bystander.md";
  private static final String HOOK =
      """
      {"hooks": {"PreToolUse": [{"matcher": "%s", "hooks": [{"type": "command", "command": "%s"}]}]}}""";

  private static final List<String> FILES =
      List.of(
          "CLAUDE.md",
          RULE,
          SKILL,
          SETTINGS,
          ".mcp.json",
          "mcp-tools/s.json",
          MANIFEST,
          "imported.md",
          "hook.sh",
          ".gitignore");

  private static final List<String> COMMANDS =
      List.of(
          ".",
          ". --format sarif",
          ". --format github",
          ". --format gitlab",
          ". --project-only",
          ". --staged",
          "context",
          ". --fix --unsafe-fixes");

  /** A file that is past a limit, and the words that name it. */
  private record PastLimit(String limit, String file, String text) {}

  @BeforeEach
  void addBystander() throws IOException {
    sandbox.write(BYSTANDER, "---\nname: bystander\n---\nIt has no description.\n");
  }

  @TestFactory
  Stream<DynamicTest> aLimitIsNamed() {
    return Stream.of(
            new PastLimit("50,000 markup", "CLAUDE.md", "@a.md {{100000*[}}"),
            new PastLimit("64 levels", RULE, "{{100*>}} @a.md"),
            new PastLimit("1,000,000 in all", "CLAUDE.md", "@a.md\n{{600000*- a\n}}"),
            new PastLimit("20,000 `@`", "CLAUDE.md", "{{20001*@a }}"),
            new PastLimit("200 levels", SKILL, "---\na: {{100000*[}}\n---\n"),
            new PastLimit("200,000 values", SKILL, aliasBomb()),
            new PastLimit("200,000 values", RULE, aliasBomb()),
            new PastLimit("100,000 characters", RULE, "---\npaths: {{50001*a,}}\n---\nText"),
            new PastLimit("500 levels", SETTINGS, "{{100000*[}}"),
            new PastLimit("500 levels", MANIFEST, "{{100000*[}}"),
            new PastLimit("1,000,000 keys", ".mcp.json", "[{{1000000*1,}}1]"),
            new PastLimit("findings than droplint's limit of 10,000", ".mcp.json", servers(10_001)),
            new PastLimit(
                "paths than droplint's limit of 10,000",
                MANIFEST,
                "{\"name\": \"p\", \"skills\": [{{10000*\"./a\",}}\"./a\"]}"),
            new PastLimit("limit of 10,000", SETTINGS, excludes("{a,b}".repeat(40), 1)),
            new PastLimit("limit of 50,000", SETTINGS, excludes("{a,b}".repeat(12), 20)),
            new PastLimit("200 groups", SETTINGS, HOOK.formatted("{{201*(}}a{{201*)}}", "true")),
            new PastLimit("64 levels", SETTINGS, HOOK.formatted("Bash", "{{100*$(}}")))
        .map(input -> dynamicTest(input.file() + ": " + input.limit(), () -> checkNamed(input)));
  }

  private void checkNamed(PastLimit input) throws IOException {
    Path file = sandbox.write(input.file(), input.text());
    try {
      assertThat(reasonFor(input.file())).contains(input.limit());
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void aLineOfFourMegabytes() throws IOException {
    survivesEverywhere("a".repeat(4_000_000));
  }

  @Test
  void openBrackets() throws IOException {
    survivesEverywhere("[".repeat(100_000));
  }

  @Test
  void quoteMarks() throws IOException {
    survivesEverywhere(">".repeat(100_000));
  }

  @Test
  void anAliasBomb() throws IOException {
    survivesEverywhere(aliasBomb());
  }

  @Test
  void fortyBraceGroups() throws IOException {
    sandbox.write(RULE, "---\npaths: \"" + "{a,b}".repeat(40) + "\"\n---\nText\n");
    assertThat(findings()).anyMatch(finding -> finding.contains(RULE + ":2:"));
  }

  @Test
  void aBacktrackingMatcherIsStillJudged() throws IOException {
    sandbox.write(SETTINGS, HOOK.formatted("^(.*)*(a|.+)+(.*)*=$", "true"));
    assertThat(findings())
        .anyMatch(finding -> finding.contains(" hook-") && finding.contains(SETTINGS));
  }

  @Test
  void aBacktrackingIgnorePatternWithoutGit() throws IOException {
    sandbox.setVariable("PATH", "{home}");
    sandbox.write(".gitignore", "{{40**a}}b\n");
    sandbox.write("a".repeat(100) + "/CLAUDE.md", "@gone.md\n");
    assertThat(findings()).anyMatch(finding -> finding.contains("import-missing"));
  }

  @Test
  void aFileOfOneGigabyte() throws IOException {
    try (var file = new RandomAccessFile(sandbox.write("CLAUDE.md", "").toFile(), "rw")) {
      file.setLength(1 << 30);
    }
    assertThat(findings()).anyMatch(finding -> finding.contains(" CLAUDE.md:"));
  }

  @Test
  void anOrdinaryFileOfFourMegabytesIsCheckedInFull() throws IOException {
    sandbox.write(
        "CLAUDE.md",
        "{{50000*- Keep `this` short, and **that** too; [see](there) for the whole of it.\n}}\n@gone.md\n");
    assertThat(findings()).contains("error import-missing CLAUDE.md:50002:1");
  }

  @Test
  void thousandsOfFindingsOnOneLine() throws IOException {
    sandbox.write(".mcp.json", servers(3000));
    assertThat(findings()).filteredOn(finding -> finding.contains(".mcp.json:1:")).hasSize(3000);
    survivesEveryCommand();
  }

  @Test
  void aSecretFarIntoAFileStaysHidden() throws IOException {
    sandbox.write(
        SETTINGS,
        "{\"modle\": 1, \"env\": {\"A\": \"{{100000*a}}\", \"B\": \"hunter2\"}, \"hoks\": {}}");
    assertThat(sandbox.lint(".").out()).contains("\"hoks\"").doesNotContain("hunter2", "aaa");
  }

  @Test
  void aFloodOfIgnoreComments() throws IOException {
    sandbox.write("CLAUDE.md", "{{50000*<!-- droplint-ignore import-missing -->\n}}");
    assertThat(findings()).filteredOn(finding -> finding.contains("ignore-unused")).hasSize(1000);
  }

  @Test
  void anImportLattice() throws IOException {
    sandbox.write("CLAUDE.md", "@a0.md @b0.md\n");
    for (int level = 0; level < 30; level++) {
      String both = "@a%d.md @b%<d.md\n".formatted(level + 1);
      sandbox.write("a" + level + ".md", both);
      sandbox.write("b" + level + ".md", both);
    }
    assertThat(findings()).anyMatch(finding -> finding.contains("import-too-deep"));
    survivesEveryCommand();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkLoops() throws IOException {
    for (String file : FILES) {
      sandbox.link(file, Path.of(file).getFileName().toString());
    }
    for (String folder : List.of("rules", "skills", "commands", "agents")) {
      sandbox.link(".claude/" + folder + "/here", ".");
      sandbox.link(".claude/" + folder + "/up", "..");
    }
    assertThat(findings()).anyMatch(finding -> finding.contains(" CLAUDE.md:"));
    survivesEveryCommand();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDeviceIsNeverRead() throws IOException {
    sandbox.link(".mcp.json", "/dev/zero");
    sandbox.write("CLAUDE.md", "@/dev/zero\n");
    sandbox.write(SKILL, "---\ndescription: Reads.\n---\n@/dev/zero\n");
    sandbox.write(SETTINGS, HOOK.formatted("Bash", "sh /dev/zero"));
    assertThat(reasonFor(".mcp.json")).contains("not a regular file");
    survivesEveryCommand();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNameWithALineBreakForgesNoLine() throws IOException {
    sandbox.write("a\n::error::forged\u001b[2J/CLAUDE.md", "@gone.md\n");
    assertThat(findings()).anyMatch(finding -> finding.contains("import-missing"));
    for (String command : List.of(".", ". --format github", "context")) {
      assertThat(sandbox.lint(command.split(" ", -1)).out())
          .doesNotContain("\n::error::forged", "\u001b");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void deepFolders() throws IOException {
    sandbox.write("d/".repeat(300) + "CLAUDE.md", "@gone.md\n");
    assertThat(findings()).anyMatch(finding -> finding.contains("import-missing"));
  }

  @Test
  void aFileThatVanishesOnceItWasSeen() throws IOException {
    Path file = sandbox.write("CLAUDE.md", "Text\n");
    Path root = sandbox.project();
    try (var repository = Repository.around(root, root, Map.of(), Repository.View.WORK_TREE)) {
      var workspace =
          Workspace.of(repository, new Machine(sandbox.home(), sandbox.home(), Map.of(), false));
      assertThat(workspace.isFile(file)).isTrue();
      Files.delete(file);
      assertThat(workspace.read(file)).isNull();
      assertThat(workspace.unchecked())
          .singleElement()
          .matches(one -> one.reason().contains("vanished"));
    }
  }

  private void survivesEverywhere(String text) throws IOException {
    for (String file : FILES) {
      sandbox.write(file, text.getBytes(UTF_8));
    }
    sandbox.write(".claude/CLAUDE.md", "@../imported.md\n");
    sandbox.write(".claude/settings.local.json", HOOK.formatted("Bash", "sh hook.sh"));
    sandbox.write(".claude/commands/c.md", ("---\n" + text + "\n---\n@a.md\n").getBytes(UTF_8));
    assertThat(findings()).anyMatch(finding -> finding.contains(SETTINGS));
    survivesEveryCommand();
  }

  private void survivesEveryCommand() throws IOException {
    sandbox.git("add", "--all");
    for (String command : COMMANDS) {
      Outcome outcome = sandbox.lint(command.split(" ", -1));
      assertThat(outcome.exitCode()).as(command + ": " + outcome.err()).isIn(0, 1);
      assertThat(outcome.out().contains("bystander")).as(command).isTrue();
    }
  }

  /** The findings, once it is sure that the rest of the repository was checked. */
  private List<String> findings() {
    List<String> findings = sandbox.findings();
    assertThat(findings).anyMatch(finding -> finding.contains(BYSTANDER));
    return findings;
  }

  private String reasonFor(String file) {
    Outcome outcome = sandbox.lint(".", "--format", "json");
    assertThat(outcome.findings()).anyMatch(finding -> finding.contains(BYSTANDER));
    for (JsonNode finding : outcome.json().get("findings")) {
      if (Outcome.describe(finding).startsWith("warning file-not-checked " + file)) {
        return finding.get("message").asText();
      }
    }
    throw new AssertionError(file + " was checked: " + outcome.findings());
  }

  private static String aliasBomb() {
    var yaml = new StringBuilder("---\na0: &a0 [x, x]\n");
    for (int level = 1; level < 40; level++) {
      yaml.append("a%d: &a%<d [*a%d, *a%<d]\n".formatted(level, level - 1));
    }
    return yaml + "paths: *a39\n---\nText\n";
  }

  private static String servers(int count) {
    return IntStream.range(0, count)
        .mapToObj(number -> "\"s" + number + "\": {}")
        .collect(Collectors.joining(", ", "{\"mcpServers\": {", "}}"));
  }

  private static String excludes(String glob, int copies) {
    return JsonWriter.compact(Map.of("claudeMdExcludes", Collections.nCopies(copies, "/" + glob)));
  }
}
