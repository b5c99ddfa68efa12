package droplint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.syntax.Json;
import droplint.syntax.Node;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code lint verify} with a script for a client. The real one is in {@code client.real}. */
@DisabledOnOs(OS.WINDOWS)
class VerifyCommandTest {
  /** Notes how it was started, and posts the project's request.json or else an empty request. */
  private static final String CLIENT =
      """
      #!/bin/bash
      notes={project}/../notes
      mkdir -p "$notes"
      env > "$notes/env"
      echo "$@" > "$notes/arguments"
      cp "$4" "$notes/overrides.json"
      grep -rh '' "$CLAUDE_CONFIG_DIR" > "$notes/user-files"
      echo written > "$CLAUDE_CONFIG_DIR/settings.json"
      body=$(cat request.json 2>/dev/null || echo '{"stream": true}')
      %s
      exec 3<> "/dev/tcp/127.0.0.1/${ANTHROPIC_BASE_URL##*:}"
      printf 'POST /v1/messages HTTP/1.1\\r\\nUser-Agent: claude-cli/2.1.276 (x)\\r\\n' >&3
      printf 'Connection: close\\r\\nContent-Length: %%d\\r\\n\\r\\n%%s' "${#body}" "$body" >&3
      cat <&3
      """;

  private Sandbox sandbox;
  private Path client;

  @BeforeEach
  void layOut() throws IOException {
    sandbox = Sandbox.withGit();
    sandbox.setVariable("PATH", "/usr/bin:/bin");
    client = install("../bin/claude", "");
  }

  @AfterEach
  void clear() throws IOException {
    sandbox.close();
  }

  @Test
  void agrees() throws IOException {
    sandbox.write("CLAUDE.md", "Be brief.\n");
    clientSends("Contents of {project}/CLAUDE.md (project instructions):\\n\\nBe brief.");
    Outcome outcome = verify();
    assertThat(outcome.out()).contains("agrees", "1 instruction file");
    assertThat(outcome.exitCode()).isZero();
  }

  @Test
  void saysWhatDiffers() throws IOException {
    sandbox.write("CLAUDE.md", "Be brief.\n");
    Outcome outcome = verify();
    assertThat(outcome.out()).contains("instruction file `CLAUDE.md` was predicted, but not sent");
    assertThat(outcome.exitCode()).isEqualTo(1);
    JsonNode json = verify("--format", "json").json();
    assertThat(json.get("agrees").asBoolean()).isFalse();
    assertThat(json.at("/differences/0/subject").asText()).isEqualTo("CLAUDE.md");
  }

  @Test
  void predictsForTheReleaseThatAnswers() throws IOException {
    sandbox.write("AGENTS.md", "Too new for 2.1.276.\n");
    String managed = sandbox.root().resolve("managed").toString();
    Outcome outcome =
        sandbox.run(
            List.of("verify", "--claude", client.toString(), "--managed-dir", managed), null);
    assertThat(outcome.out()).contains("2.1.276", "agrees");
  }

  @Test
  void savesTheRequest() throws IOException {
    clientSends("the whole request");
    verify("--save-request", "../saved.json");
    assertThat(sandbox.read("../saved.json")).contains("the whole request");
  }

  @Test
  void takesTheClientOnPathButNotTheRepositorysOwn() throws IOException {
    install("node_modules/.bin/claude", "touch {project}/ran");
    sandbox.setVariable("PATH", "{project}/node_modules/.bin:.:{project}/../bin:/usr/bin:/bin");
    assertThat(sandbox.lint("verify").exitCode()).isZero();
    assertThat(sandbox.project().resolve("ran")).doesNotExist();
    assertThat(sandbox.read("../notes/env")).doesNotContain("node_modules", ":.:");
  }

  @Test
  void cannotWithoutAClient() {
    sandbox.setVariable("PATH", "{home}");
    assertRefused(sandbox.lint("verify"), "--claude");
    assertRefused(sandbox.lint("verify", "--claude", "absent"), "absent");
  }

  @Test
  void showsWhatASilentClientPrinted() throws IOException {
    install("../bin/claude", "echo 'unknown option' >&2; exit 1");
    assertRefused(verify(), "unknown option");
  }

  @Test
  void givesTheClientNoCredential() throws IOException {
    sandbox.setVariable("ANTHROPIC_AUTH_TOKEN", "SECRET");
    sandbox.setVariable("AWS_SECRET_ACCESS_KEY", "SECRET");
    sandbox.setVariable("ANTHROPIC_MODEL", "opus");
    sandbox.write("../home/.claude/.credentials.json", "SECRET");
    sandbox.write("../home/.claude.json", "{\"primaryApiKey\": \"SECRET\", \"skillUsage\": {}}");
    sandbox.write(
        "../home/.claude/settings.json",
        "{\"model\": \"haiku\", \"apiKeyHelper\": \"echo SECRET\", \"env\": {\"KEY\": \"SECRET\"}}");
    Outcome outcome = verify();
    assertThat(sandbox.read("../notes/env"))
        .contains("ANTHROPIC_MODEL=opus")
        .doesNotContain("SECRET");
    assertThat(sandbox.read("../notes/user-files"))
        .contains("haiku", "skillUsage")
        .doesNotContain("SECRET");
    assertThat(outcome.out()).contains("KEY").doesNotContain("SECRET");
  }

  @Test
  void overridesEveryVariableThatIsNotKnownToBeHarmless() throws IOException {
    sandbox.write(
        ".claude/settings.local.json",
        "{\"env\": {\"LD_PRELOAD\": \"x.so\", \"PATH\": \"bin\", \"ANTHROPIC_MODEL\": \"opus\"}}");
    sandbox.startIn("package");
    verify();
    Node env = Json.parse(sandbox.read("../notes/overrides.json")).get("env");
    assertThat(env.textAt("LD_PRELOAD")).isEmpty();
    assertThat(env.textAt("PATH")).endsWith("/bin:/usr/bin:/bin").startsWith("/");
    assertThat(env.textAt("HTTPS_PROXY")).isEqualTo(env.textAt("ANTHROPIC_BASE_URL"));
    assertThat(env.get("ANTHROPIC_MODEL")).isNull();
  }

  @Test
  void vetsTheMainCheckoutOfAWorktree() throws IOException {
    sandbox.git("commit", "--allow-empty", "--message=first");
    sandbox.git("worktree", "add", "../linked");
    sandbox.write(".claude/settings.local.json", "{\"env\": {\"NODE_OPTIONS\": \"-r x\"}}");
    verify("../linked");
    assertThat(sandbox.read("../notes/overrides.json")).contains("\"NODE_OPTIONS\":\"\"");
  }

  @Test
  void leavesTheUsersFilesAndNoScratchFolder() throws IOException {
    sandbox.write("../home/.claude/settings.json", "{}");
    Path skill = sandbox.write("../home/.claude/skills/a/SKILL.md", "text");
    Path mode = sandbox.write("../home/.claude/CLAUDE.md", "text");
    Set<PosixFilePermission> before = Files.getPosixFilePermissions(mode);
    verify();
    assertThat(sandbox.read("../home/.claude/settings.json")).isEqualTo("{}");
    assertThat(skill).hasContent("text");
    assertThat(Files.getPosixFilePermissions(mode)).isEqualTo(before);
    assertThat(Path.of(sandbox.read("../notes/arguments").split(" ", -1)[3]).getParent())
        .doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ../managed/managed-settings.json     | {"env": {"HTTPS_PROXY": "x"}} | env.HTTPS_PROXY
          ../managed/managed-settings.d/a.json | {"apiKeyHelper": "x"}         | apiKeyHelper
          ../managed/managed-settings.json     | {"policyHelper": {}}          | policyHelper
          ../managed/managed-settings.json     | {"hooks": {}}                 | hooks
          ../managed/managed-settings.json     | {"disableAllHooks": false}    | disableAllHooks
          ../managed/managed-settings.json     | {"model":                     | not valid JSON
          ../managed/managed-mcp.json          | {}                            | --run-mcp
          .claude/settings.json                | {"env": {"A": "b"},}          | not valid JSON
          .claude/settings.json | {"extraKnownMarketplaces": {"m": {"source": {"headersHelper": "x"}}}} | `m`
          """)
  void refusesWhatItCannotSwitchOff(String file, String text, String reason) throws IOException {
    sandbox.write(file, text);
    assertRefused(verify(), reason);
    assertThat(sandbox.root().resolve("notes")).as("the client was started").doesNotExist();
  }

  @Test
  void acceptsAPolicyThatOnlyShapesLoading() throws IOException {
    sandbox.write(
        "../managed/managed-settings.json",
        "{\"model\": \"opus\", \"env\": {\"DISABLE_AUTOUPDATER\": \"1\"}, \"hooks\": {}}");
    assertThat(verify("--run-hooks").exitCode()).isZero();
  }

  @Test
  void refusesAnInstalledPluginThatComesFromACommand() throws IOException {
    sandbox.write(
        "market/.claude-plugin/marketplace.json",
        "{\"plugins\": [{\"name\": \"p\", \"source\": {\"source\": \"command\"}}]}");
    sandbox.write(
        "../home/.claude/plugins/known_marketplaces.json",
        "{\"m\": {\"installLocation\": \"{project}/market\"}}");
    sandbox.write("../home/.claude/plugins/installed_plugins.json", "{\"plugins\": {\"p@m\": []}}");
    assertRefused(verify(), "`p@m`");
  }

  @Test
  void refusesAClientThatLetsSettingsRedirectIt() throws IOException {
    install(
        "../bin/claude",
        "ANTHROPIC_BASE_URL=$(grep -o 'http://127.0.0.1:[0-9]*' .claude/settings.json)");
    assertRefused(verify(), "redirect its requests");
  }

  @Test
  void refusesAClientThatRunsWhatIsSwitchedOff() throws IOException {
    install(
        "../bin/claude",
        "sh -c \"$(sed 's/.*\"apiKeyHelper\":\"\\([^\"]*\\).*/\\1/' .claude/settings.json)\"");
    assertRefused(verify(), "ran a project's command");
  }

  private Path install(String name, String misbehaviour) throws IOException {
    Path script = sandbox.write(name, CLIENT.formatted(misbehaviour));
    assertThat(script.toFile().setExecutable(true)).isTrue();
    return script;
  }

  private void clientSends(String text) throws IOException {
    sandbox.write("request.json", "{\"stream\": true, \"messages\": [\"" + text + "\"]}");
  }

  private Outcome verify(String... more) {
    return sandbox.lint(
        Stream.concat(Stream.of("verify", "--claude", client.toString()), Stream.of(more))
            .toArray(String[]::new));
  }

  private static void assertRefused(Outcome outcome, String reason) {
    assertThat(outcome.err()).contains(reason);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.exitCode()).isEqualTo(2);
  }
}
