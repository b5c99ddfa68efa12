package droplint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.client.ClientData;
import droplint.rules.Area;
import droplint.testing.Case;
import droplint.testing.InSandbox;
import droplint.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest extends InSandbox {
  private static final String MISSING = "error import-missing CLAUDE.md:1:1";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --formt json             | unknown option `--formt`; did you mean `--format`?
      --format xml             | `--format` takes text, json, sarif, github, gitlab; not `xml`
      --fail-on loud           | `--fail-on` takes warning, error, note, never; not `loud`
      --claude-version latest  | `--claude-version` takes a release such as
      nowhere                  | cannot check `nowhere`: there is no such file or folder
      contxt                   | neither a path nor a command; did you mean `context`?
      help                     | neither a path nor a command; see `--help`
      . ../home --format sarif | this output describes one repository
      --config none.yaml       | none.yaml`: there is no such file
      --baseline none.json     | none.json`: there is no such file
      --staged --fix           | fix first, then stage
      --diff --format json     | does not go with `--format`
      explain import-mising    | unknown rule `import-mising`; did you mean `import-missing`?
      context . ..             | expected one folder
      context --fix            | unknown option `--fix`
      """)
  void aWrongArgumentIsOneLineAndExitTwo(String arguments, String message) {
    Outcome outcome = sandbox.lint(arguments.split(" ", -1));

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err().lines())
        .singleElement()
        .asString()
        .startsWith("droplint: ")
        .contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "context", "explain", "snapshot", "verify"})
  void helpNamesEveryOption(String name) {
    Command command = Objects.requireNonNullElse(Main.named(name), new CheckCommand());
    String help =
        sandbox.run(name.equals("check") ? List.of("--help") : List.of(name, "-h"), null).out();

    assertThat(Stream.concat(command.options().stream(), Arguments.COMMON.stream()))
        .allSatisfy(option -> assertThat(help).contains("--" + option.getLongOpt()));
  }

  @ParameterizedTest
  @CsvSource({"error, 0", "warning, 1", "note, 1", "never, 0"})
  void failOnSetsTheThreshold(String level, int exitCode) throws IOException {
    sandbox.write("AGENTS.local.md", "Mine.\n");

    assertThat(sandbox.lint(".", "--fail-on", level).exitCode()).isEqualTo(exitCode);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theReleaseIsTheFlagThenTheConfigurationThenTheInstalledOneThenTheNewest()
      throws IOException {
    sandbox.setVariable("PATH", "{home}/bin");
    assertThat(summary()).contains(ClientData.newestRelease() + " (the newest known)");

    sandbox
        .write("../home/share/versions/2.1.300", "#!/bin/sh\ntouch {project}/ran\n")
        .toFile()
        .setExecutable(true);
    sandbox.link("../home/bin/claude", "../share/versions/2.1.300");
    assertThat(summary()).contains("2.1.300 (installed here)");

    sandbox.write(".droplint.yaml", "claude-version: 2.1.290\n");
    assertThat(summary()).contains("2.1.290 (from the configuration)");
    assertThat(sandbox.lint().out()).contains(Case.REFERENCE_RELEASE + " (from --claude-version)");
    assertThat(sandbox.project().resolve("ran")).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anNpmInstallNamesItsReleaseInItsPackageFile() throws IOException {
    String folder = "../home/lib/node_modules/@anthropic-ai/claude-code/";
    sandbox.write(
        folder + "package.json",
        "{\"name\": \"@anthropic-ai/claude-code\", \"version\": \"2.1.301\"}");
    sandbox.write(folder + "bin/claude.exe", "").toFile().setExecutable(true);
    sandbox.link(
        "../home/bin/claude", "../lib/node_modules/@anthropic-ai/claude-code/bin/claude.exe");
    sandbox.setVariable("PATH", "{home}/bin");

    assertThat(summary()).contains("2.1.301 (installed here)");
  }

  @Test
  void fileArgumentsShowOnlyTheFindingsThatInvolveThem() throws IOException {
    sandbox.write("CLAUDE.md", "Use tabs.\n");
    sandbox.write("AGENTS.md", "Use spaces.\n");
    sandbox.write(".claude/rules/a.md", "@./gone.md\n");
    sandbox.write("README.md", "Hello.\n");

    assertThat(sandbox.lint("CLAUDE.md", "--format", "json").findings())
        .containsExactly("error agents-md-shadowed AGENTS.md:1:1");
    assertThat(sandbox.lint("README.md", "--format", "json").findings()).isEmpty();
  }

  @Test
  void belowTheRootTextStartsAtTheCurrentFolderAndJsonAtTheRoot() throws IOException {
    sandbox.write("app/CLAUDE.md", "@./gone.md\n");
    sandbox.startIn("app");

    assertThat(sandbox.lint().out())
        .contains("--> CLAUDE.md:1:1", "For the whole project, run `lint ..`.");
    assertThat(sandbox.findings()).containsExactly("error import-missing app/CLAUDE.md:1:1");
  }

  @Test
  void outputWritesTheFormatToAFileAndTextToStdout() throws IOException {
    sandbox.write("CLAUDE.md", "@./gone.md\n");

    Outcome outcome = sandbox.lint("--format", "json", "--output", "reports/lint.json");

    assertThat(outcome.out()).startsWith("error[import-missing]");
    assertThat(new Outcome(1, sandbox.read("reports/lint.json"), "").findings())
        .containsExactly(MISSING);
  }

  @Test
  void colourNeedsATerminalAndYieldsToNoColor() throws IOException {
    sandbox.write("CLAUDE.md", "@./gone.md\n");
    List<String> arguments = List.of("--project-only", "--claude-version", Case.REFERENCE_RELEASE);

    assertThat(sandbox.run(arguments, null).out()).doesNotContain("\u001b");
    assertThat(sandbox.run(arguments, "").out()).contains("\u001b[1;31merror");
    sandbox.setVariable("NO_COLOR", "1");
    assertThat(sandbox.run(arguments, "").out()).doesNotContain("\u001b");
    assertThat(sandbox.lint("--color", ".").out()).contains("\u001b[1;31merror");
  }

  @Test
  void explainShowsAPageOrTheList() throws IOException {
    assertThat(sandbox.lint("explain", "import-missing").out())
        .isEqualTo(Files.readString(Path.of("rules/references/import-missing.md")));
    assertThat(sandbox.lint("explain").out()).contains(Area.byRuleId().keySet());
  }

  @Test
  void theSummaryCountsHiddenNotesAndOnlyTheFilesAskedFor() throws IOException {
    sandbox.write("CLAUDE.md", "<!-- droplint-ignore import-missing -->\nText.\n");
    sandbox.write(".mcp.json", "{\"mcpServers\": {}}");

    assertThat(sandbox.lint("CLAUDE.md", "--quiet").out()).startsWith("1 hidden note in 1 file,");
  }

  @Test
  void theSummaryNamesEveryStartBelowTheRoot() throws IOException {
    sandbox.write("a/CLAUDE.md", "A.\n");
    sandbox.write("b/CLAUDE.md", "B.\n");

    assertThat(sandbox.lint("a", "b").out()).contains("started in `a` and `b`.");
    assertThat(sandbox.lint("a", ".").out()).doesNotContain("whole project");
  }

  @Test
  void outputFollowsALinkOnlyOutsideTheRepository() throws IOException {
    sandbox.write("../home/log", "kept");
    sandbox.link("report.json", "{home}/log");
    sandbox.link("../home/stdout", "{home}/log");

    sandbox.lint("--format", "gitlab", "--output", "report.json");
    assertThat(sandbox.read("../home/log")).isEqualTo("kept");

    sandbox.lint("--format", "gitlab", "--output", "../home/stdout");
    assertThat(sandbox.read("../home/log")).startsWith("[");
    assertThat(sandbox.home().resolve("stdout")).isSymbolicLink();
  }

  @ParameterizedTest
  @ValueSource(strings = {".claude", ".claude/skills", ".claude/skills/a"})
  void aFolderOfConfigurationStandsForItsFiles(String folder) throws IOException {
    sandbox.write("CLAUDE.md", "@./gone.md\n");
    sandbox.write(".claude/settings.json", "{\"permissions\": {\"deny\": [\"Read(.env)\"]}}");
    sandbox.write(".claude/skills/a/SKILL.md", "\n---\ndescription: A.\n---\n");

    assertThat(sandbox.lint(folder, "--format", "json").findings())
        .containsExactly("error frontmatter-not-recognized .claude/skills/a/SKILL.md:2:1");
  }

  @ParameterizedTest
  @CsvSource({"app, warning", "plugin, note", "examples/app, note"})
  void settingsThatAPluginOrASampleWouldNotInheritAreANote(String folder, String severity)
      throws IOException {
    sandbox.write(".claude/settings.json", "{\"permissions\": {\"deny\": [\"Read(.env)\"]}}");
    sandbox.write("plugin/.claude-plugin/plugin.json", "{\"name\": \"plugin\"}");
    sandbox.write(folder + "/README.md", "Text.\n");

    assertThat(sandbox.lint(folder, "--format", "json").findings())
        .containsExactly(severity + " settings-not-inherited .claude/settings.json:1:1");
  }

  @Test
  void theConfigurationFolderOfASampleIsCheckedInFull() throws IOException {
    sandbox.write("examples/app/.claude/settings.json", "{,}");

    assertThat(sandbox.lint("examples/app/.claude").out()).startsWith("error[settings-unparsable]");
  }

  @Test
  void overlappingArgumentsPatchAFileOnce() throws IOException {
    sandbox.write("app/.mcp.json", "{\"mcpServers\": {},}\n");

    assertThat(sandbox.lint("--diff", ".", "app").out()).containsOnlyOnce("diff --git");
  }

  private String summary() {
    return sandbox.run(List.of("--project-only"), null).out();
  }
}
