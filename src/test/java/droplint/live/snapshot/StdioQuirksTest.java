package droplint.live.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import droplint.live.snapshot.ScriptedServer.Quirk;
import droplint.testing.Outcome;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Servers on standard streams that misbehave. */
class StdioQuirksTest {
  private static final String TOKEN = "tok-5f2a91c07e";

  private Sandbox sandbox;

  @BeforeEach
  void open() throws IOException {
    sandbox = Sandbox.withGit();
    sandbox.setVariable("RECORDS_LOGIN", TOKEN);
  }

  @AfterEach
  void close() throws IOException {
    sandbox.close();
  }

  @ParameterizedTest
  @EnumSource(names = {"BANNER", "IGNORES_PROBE", "EXITS_ON_PROBE", "SLOW_AND_MODERN", "PINGS"})
  void toolsAreSavedUnalteredDespite(Quirk quirk) throws IOException {
    Outcome outcome = snapshot(quirk);

    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    assertThat(sandbox.read(Peers.SNAPSHOT))
        .isEqualToIgnoringWhitespace("{\"tools\":[" + ScriptedServer.TOOL + "]}");
  }

  @ParameterizedTest
  @CsvSource({
    "CRASH, it exited with code 3",
    "SAME_CURSOR, it repeats a cursor",
    "ENDLESS_PAGES, limit of 1000 pages",
    "FLOOD, limit of 8 MiB",
    "FROM_THE_FUTURE, it speaks only MCP 2031-01-01"
  })
  void aFailureKeepsTheOldSnapshot(Quirk quirk, String reason) throws IOException {
    sandbox.write(Peers.SNAPSHOT, "{\"tools\": []}");

    Outcome outcome = snapshot(quirk);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains(reason);
    assertThat(sandbox.read(Peers.SNAPSHOT)).isEqualTo("{\"tools\": []}");
    assertAllEnded();
  }

  @Test
  void aServerMayHaveNoTools() throws IOException {
    assertThat(snapshot(Quirk.NO_TOOLS).out()).contains("(0 tools)");
  }

  @Test
  void aServerThatHangsIsEndedWithItsChild() throws IOException {
    Outcome outcome = snapshot(Quirk.HANGS_WITH_A_CHILD, "--timeout", "4");

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("it had not answered `initialize` after 4 s");
    assertThat(sandbox.read("pids")).hasLineCount(2);
    assertAllEnded();
  }

  @Test
  void aChildThatOutlivesItsServerIsEnded() throws IOException {
    assertThat(snapshot(Quirk.LEAVES_A_CHILD).exitCode()).isZero();
    assertThat(sandbox.read("pids")).hasLineCount(2);
    assertAllEnded();
  }

  @Test
  void aSecretInTheLogIsMasked() throws IOException {
    assertThat(snapshot(Quirk.CRASH).err())
        .contains("| cannot log in with **************", "gets the values of RECORDS_LOGIN")
        .doesNotContain(TOKEN);
  }

  @Test
  void aSecretInADescriptionIsMaskedAndAPlainSettingIsNot() throws IOException {
    assertThat(snapshot(Quirk.ECHOES_TOKEN).err()).contains("saved as `*`").doesNotContain(TOKEN);
    assertThat(sandbox.read(Peers.SNAPSHOT)).contains("Uses **************.", "list_issues");
  }

  private Outcome snapshot(Quirk quirk, String... options) throws IOException {
    Map<String, String> env = Map.of("API_TOKEN", "${RECORDS_LOGIN}", "TOOLSETS", "issues");
    Peers.configure(sandbox, Peers.stdio(Peers.scripted(quirk), env));
    return Peers.snapshot(sandbox, options);
  }

  /** An ended orphan stays listed until the system collects it, but no longer has a command. */
  private void assertAllEnded() throws IOException {
    for (String pid : sandbox.read("pids").lines().toList()) {
      assertThat(ProcessHandle.of(Long.parseLong(pid)).flatMap(left -> left.info().command()))
          .isEmpty();
    }
  }
}
