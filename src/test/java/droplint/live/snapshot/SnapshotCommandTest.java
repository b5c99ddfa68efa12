package droplint.live.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.live.snapshot.ScriptedServer.Quirk;
import droplint.syntax.JsonWriter;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Choosing servers, consent, {@code --check}, and where files go. */
class SnapshotCommandTest {
  private static final Map<String, Object> ENTRY =
      Peers.stdio(Peers.scripted(Quirk.NONE), Map.of());

  private Sandbox sandbox;

  @BeforeEach
  void open() throws IOException {
    sandbox = Sandbox.withGit();
    Peers.configure(sandbox, ENTRY);
  }

  @AfterEach
  void close() throws IOException {
    sandbox.close();
  }

  @Test
  void withoutATerminalNothingRunsUnlessAgreed() {
    Outcome outcome = sandbox.lint("snapshot", "records");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains(ScriptedServer.class.getName(), "pass `--yes`");
    assertThat(sandbox.project().resolve("pids")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({"y, 0", "YES, 0", "n, 2", "'', 2"})
  void onATerminalTheAnswerDecides(String answer, int exitCode) {
    String managed = sandbox.root().resolve("managed").toString();

    Outcome outcome =
        sandbox.run(List.of("snapshot", "--all", "--managed-dir", managed), answer + "\n");

    assertThat(outcome.exitCode()).isEqualTo(exitCode);
    assertThat(outcome.err()).contains("Go ahead? [y/N]");
    assertThat(Files.exists(sandbox.project().resolve("pids"))).isEqualTo(exitCode == 0);
  }

  @Test
  void checkNamesWhatIsStaleAndWritesNothing() throws IOException {
    assertThat(Peers.snapshot(sandbox, "--check").exitCode()).isEqualTo(1);
    assertThat(sandbox.project().resolve("mcp-tools")).doesNotExist();
    String old =
        "{\"instructions\": \"x\", \"tools\": [{\"name\": \"lookup\"}, {\"name\": \"old\"}]}";
    sandbox.write(Peers.SNAPSHOT, old);

    Outcome outcome = Peers.snapshot(sandbox, "--check");

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.out())
        .isEqualTo(
            "mcp-tools/records.json is stale: the instructions changed, `lookup` changed and `old`"
                + " is gone\n");
    assertThat(sandbox.read(Peers.SNAPSHOT)).isEqualTo(old);
  }

  @Test
  void anotherLayoutIsNoChange() throws IOException {
    String same =
        "{\"tools\": [{\"x-vendor\": {\"weight\": 1.5}, \"inputSchema\": {\"type\": \"object\"},"
            + " \"name\": \"lookup\"}]}\r\n";
    sandbox.write(Peers.SNAPSHOT, same);

    assertThat(Peers.snapshot(sandbox, "--check").exitCode()).isZero();
    assertThat(Peers.snapshot(sandbox).out()).contains("is up to date");
    assertThat(sandbox.read(Peers.SNAPSHOT)).isEqualTo(same);
  }

  @Test
  void aTypedCommandStaysInsideTheFolderWhateverItsName() {
    List<String> words = new ArrayList<>(List.of("snapshot", "--yes", "--name", "../a/b", "--"));
    words.addAll(Peers.scripted(Quirk.NONE));

    Outcome outcome = sandbox.lint(words.toArray(String[]::new));

    assertThat(outcome.out()).startsWith("wrote mcp-tools/%2E.%2Fa%2Fb.json");
    assertThat(sandbox.project().resolve("mcp-tools/%2E.%2Fa%2Fb.json"))
        .content()
        .contains("\"standalone\": true");
  }

  @Test
  void aLinkedFolderIsRefusedBeforeAnythingRuns() throws IOException {
    sandbox.link("mcp-tools", "{home}");

    assertThat(Peers.snapshot(sandbox).err()).contains("`mcp-tools` is a link or a file");
    assertThat(sandbox.home()).isEmptyDirectory();
    assertThat(sandbox.project().resolve("pids")).doesNotExist();
  }

  @Test
  void aLinkedSnapshotIsReplacedAndNotWrittenThrough() throws IOException {
    sandbox.write("../home/notes.txt", "mine");
    sandbox.link(Peers.SNAPSHOT, "{home}/notes.txt");

    assertThat(Peers.snapshot(sandbox).exitCode()).isZero();
    assertThat(sandbox.read("../home/notes.txt")).isEqualTo("mine");
  }

  @Test
  void allSkipsPersonalServersAndGoesOnAfterAFailure() throws IOException {
    Map<String, Object> servers = new LinkedHashMap<>();
    servers.put(
        "absent", Map.of("command", "no-such-program", "args", List.of("--token", "hunter22")));
    servers.put("events", Map.of("type", "sse", "url", "unused"));
    servers.put("records", ENTRY);
    sandbox.write(".mcp.json", JsonWriter.pretty(Map.of("mcpServers", servers)));
    sandbox.write(
        "../home/.claude.json", JsonWriter.pretty(Map.of("mcpServers", Map.of("mine", ENTRY))));

    Outcome outcome = Peers.snapshot(sandbox);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err())
        .contains("no-such-program --token ********", "is not on PATH", "skipped: `events`");
    assertThat(sandbox.project().resolve("mcp-tools").toFile().list())
        .containsExactly("records.json");
  }

  @ParameterizedTest
  @CsvSource({
    "snapshot, give the names of servers",
    "snapshot records --all, give the names of servers",
    "snapshot --name records, go together",
    "snapshot -- records-server, go together",
    "snapshot recrods, it starts `records`",
    "snapshot --all --timeout 0, takes a number of seconds"
  })
  void aWrongCallIsOneLine(String line, String complaint) {
    Outcome outcome = sandbox.lint(line.split(" ", -1));

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains(complaint);
  }
}
